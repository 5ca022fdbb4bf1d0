"""The topic of swapping estimators."""
