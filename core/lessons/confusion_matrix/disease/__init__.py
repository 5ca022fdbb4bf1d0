"""The topic of the test for a rare disease."""
