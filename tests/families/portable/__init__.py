"""Long checks and benchmarks of the portable functions. tests/math holds the quick ones."""
