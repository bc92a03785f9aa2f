"""What every stage needs and none owns: faults, limits, paths, text and templates."""
