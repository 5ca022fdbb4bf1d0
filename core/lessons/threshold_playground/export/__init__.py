"""The topic of the worst mistakes and the downloads."""
