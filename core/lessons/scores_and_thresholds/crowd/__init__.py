"""The topic of a thousand cases."""
