"""The topic of hidden points and overfitting."""
