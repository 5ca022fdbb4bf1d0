"""The topic of errors in grams."""
