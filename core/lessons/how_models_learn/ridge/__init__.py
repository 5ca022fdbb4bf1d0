"""The topic of the ridge penalty."""
