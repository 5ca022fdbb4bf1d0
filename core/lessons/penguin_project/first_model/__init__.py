"""A short cut through the project: choose features and a model, and test once."""
