"""Reads the headers of a peer that are installed here.

In: the signatures that are known, and clang.
Out: `differences` gives those that the headers lack or declare with another type, and `listed`
gives spec/peers.tsv with the peer's column read anew.
"""

from .declarations import Declarations, read
from .lists import COLUMNS, differences, listed

__all__ = ["COLUMNS", "Declarations", "differences", "listed", "read"]
