"""The topic of scores and a threshold on twenty tumours."""
