"""Installing, the tarballs, the Python package and the distribution recipes."""
