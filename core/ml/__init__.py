"""The arithmetic that several lessons share."""
