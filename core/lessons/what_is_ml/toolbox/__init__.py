"""The topic of the tools of the trade."""
