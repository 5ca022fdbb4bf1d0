"""The topic of choosing a threshold by its purpose."""
