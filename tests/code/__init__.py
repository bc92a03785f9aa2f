"""Instruction counts, and other things about speed that need no clock."""
