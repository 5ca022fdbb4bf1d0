"""The topic of two principal components."""
