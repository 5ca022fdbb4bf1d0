"""The topic of grid search."""
