"""The topic of the price of one-hot encoding in columns."""
