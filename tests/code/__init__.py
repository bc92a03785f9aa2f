"""The machine code is the intended one, and does not grow."""
