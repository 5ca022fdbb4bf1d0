"""The topic of gradient descent."""
