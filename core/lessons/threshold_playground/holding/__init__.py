"""The topic of whether a chosen threshold holds."""
