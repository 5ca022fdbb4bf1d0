"""The topic that opens the course: the learner guesses ten penguins, and then a model does."""
