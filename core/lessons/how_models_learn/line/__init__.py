"""The topic of fitting a line by hand."""
