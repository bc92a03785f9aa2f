"""Every function gives the right answer on every route."""
