"""The topic of digits rebuilt from components."""
