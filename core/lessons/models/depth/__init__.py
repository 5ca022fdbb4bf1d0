"""The topic of a tree's depth."""
