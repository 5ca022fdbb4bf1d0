"""The topic of neural networks."""
