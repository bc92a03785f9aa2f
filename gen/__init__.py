"""devmint's generator: expands the spec into C headers, bitcode and an API table."""

__version__ = "0.1.0"
