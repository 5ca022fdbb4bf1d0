"""The topic of why the best validation score flatters."""
