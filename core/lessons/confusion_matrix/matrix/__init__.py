"""The topic of the matrix, its outcomes and its metrics."""
