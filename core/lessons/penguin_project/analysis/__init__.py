"""The project's numerics, from the split to the final test."""
