"""Which names fill.h fills beside which vendor."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.functions import Overload
from ..model.library import Library
from .overloads import by_name


class Fillable(NamedTuple):
    """The overloads of each name. CUDA 13 has all of those in `beside_others`."""

    beside_any: dict[str, list[Overload]]
    beside_others: dict[str, list[Overload]]


def fillable(library: Library) -> Fillable:
    names = Fillable({}, {})
    for name, named in by_name(library.compat).items():
        # The host's function would answer for the vendor, so the C library's cannot be filled.
        if named[0].entry.libc is not True:
            is_complete = _is_complete_in_cuda(named, library)
            (names.beside_others if is_complete else names.beside_any)[name] = named
    return names


def _is_complete_in_cuda(named: Sequence[Overload], library: Library) -> bool:
    """On every architecture. Any overload of a math function takes every arithmetic argument."""
    rows = [library.peer_row(overload) for overload in named]
    offered = [row.get("cuda") == "yes" and not row["cuda_from"] for row in rows]
    return any(offered) if named[0].entry.libc else all(offered)
