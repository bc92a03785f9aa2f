"""The API as a table, and the commands that look at it."""
