"""The topic of comparing curves."""
