"""`ninja bench`."""
