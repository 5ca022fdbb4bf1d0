"""The topic of the learner's own ten answers, as their first confusion matrix."""
