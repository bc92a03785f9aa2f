"""The commands and the figures in the docs are true."""
