"""The home page's picture."""
