"""The topic of whether a better algorithm could win."""
