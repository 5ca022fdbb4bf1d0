"""The topic of the first models, all about the same penguins."""
