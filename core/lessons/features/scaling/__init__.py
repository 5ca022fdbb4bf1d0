"""The topic of scaling."""
