"""The topic of levels that arrive after training."""
