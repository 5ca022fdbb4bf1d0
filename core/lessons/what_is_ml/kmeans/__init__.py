"""The topic of k-means."""
