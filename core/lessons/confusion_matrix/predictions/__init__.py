"""The topic of matrices of real predictions."""
