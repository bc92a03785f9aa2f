"""devmint's generator: expands the spec into C headers, bitcode and an API table.

`pipeline` runs the stages `read`, `expand` and `lower`, which give a library. `emit` and `audit`
turn that into text, and `write` puts it on disk. No stage imports another: they share `model`, `c`
and `base`.
"""

__version__ = "0.2.0"
