"""Which names fill.h fills beside which vendor."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.functions import Overload
from ..model.library import Library
from .overloads import by_name


class Fillable(NamedTuple):
    """The overloads of each name. CUDA 13 refuses no call that one in `beside_others` takes."""

    beside_any: dict[str, list[Overload]]
    beside_others: dict[str, list[Overload]]


def fillable(library: Library) -> Fillable:
    names = Fillable({}, {})
    for name, named in by_name(library.compat).items():
        # The host's function would answer for the vendor, so the C library's cannot be filled.
        if named[0].entry.libc is not True:
            section = (
                names.beside_others if _is_complete_in_cuda(named, library) else names.beside_any
            )
            section[name] = named
    return names


def _is_complete_in_cuda(named: Sequence[Overload], library: Library) -> bool:
    """On every architecture. Any overload of a math function takes every arithmetic argument."""
    rows = {overload.signature.shape: library.peer_row(overload) for overload in named}
    offered = [s for s, row in rows.items() if row.get("cuda") == "yes" and not row["cuda_from"]]
    if named[0].entry.libc or not offered or len({len(shape) for shape in rows}) > 1:
        return bool(offered) and (bool(named[0].entry.libc) or len(offered) == len(rows))
    # Where all of CUDA's overloads take the same number, any other converts to it.
    converts = [
        len({*theirs}) == 1 and not any(pointer or kind.is_struct for kind, pointer in ours)
        for theirs, ours in zip(zip(*offered, strict=True), zip(*rows, strict=True), strict=True)
    ]
    deciding = {s: tuple(p for p, skip in zip(s, converts, strict=True) if not skip) for s in rows}
    return {*deciding.values()} <= {deciding[shape] for shape in offered}
