"""The topic of the costs of the two errors."""
