"""Bounds on input, checked before the work that they bound."""

FILE_BYTES = 16 * 1024 * 1024
SIGNATURES = 1_000_000
TEXT_CHARACTERS = 4096
LOWERINGS = 64
TARGETS = 64
