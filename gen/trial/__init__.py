"""Tests the functions of a type against exact arithmetic.

In: a `Library`, of which only the rows and the names of ops are read, and a folder of its headers.
Out: a `Catalog` gives each function with its inputs and right answers, and `try_on_host` a verdict.
"""

from .calls import Catalog
from .numbers import Number
from .program import packed_rows, source_of, try_on_host
from .rows import Call, Row

__all__ = ["Call", "Catalog", "Number", "Row", "packed_rows", "source_of", "try_on_host"]
