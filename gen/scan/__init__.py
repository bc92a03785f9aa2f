"""Finds the library's functions that a program's device code calls.

In: source files or a compilation database, a folder of generated headers, and clang.
Out: `scan` gives a `Finding` for each function that is called, with its status and its lines.
"""

from .findings import Finding, Statuses, as_json, as_text, scan
from .sources import sources_of
from .toolchain import FALLBACK, USUAL_ARCHS, Compiler

__all__ = [
    "FALLBACK",
    "USUAL_ARCHS",
    "Compiler",
    "Finding",
    "Statuses",
    "as_json",
    "as_text",
    "scan",
    "sources_of",
]
