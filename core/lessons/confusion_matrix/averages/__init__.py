"""The topic of averages over classes."""
