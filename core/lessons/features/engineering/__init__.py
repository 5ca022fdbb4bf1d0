"""The topic of made features."""
