"""Builds the test kernels for each target, and runs them."""
