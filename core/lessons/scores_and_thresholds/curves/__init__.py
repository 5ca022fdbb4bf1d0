"""The topic of the two curves, traced case by case."""
