"""The topic of choosing a method."""
