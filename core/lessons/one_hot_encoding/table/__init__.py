"""The topic of encoding a table."""
