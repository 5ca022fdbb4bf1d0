"""The topic of projecting on an axis."""
