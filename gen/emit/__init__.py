"""Turns a library into the text of its headers."""
