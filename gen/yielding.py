"""Lets an overlay keep its names when a later release builds the same ones in.

The overlay's definition wins. A built-in op that loses its name lives on as built_in_NAME, and the
built-in spec goes on calling it.
"""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from . import paths
from .axes import Axes
from .functions import Api, Implementation, Op, Overload
from .model import SpecFile
from .problems import EntryError, Origin

# Taking a name from these files was an error from the first release on, and still is.
_FIRST_RELEASE = re.compile(
    "arithmetic|atomic|bits|convert|half|half_arithmetic|integer|longwidth|minmax|rounding|simd"
    "|targets|types"
)


def is_built_in(origin: Origin) -> bool:
    return origin.file.parent == paths.SPEC


def yields(origin: Origin, name: str = "") -> bool:
    """Whether an entry gives `name` up to an overlay. Internal ops come and go in any file."""
    is_later = not _FIRST_RELEASE.fullmatch(origin.file.stem) or name.startswith("impl_")
    return is_later and is_built_in(origin)


def claimed_names(spec: SpecFile, axes: Axes) -> set[str]:
    """What follows dvm_ in the ops and generic forms of the overlays."""
    names = set()
    for entry in [*spec.op, *spec.generic]:
        with suppress(EntryError):  # reported when the entry is expanded
            if not is_built_in(entry.origin):
                names |= {axes.fill(entry.name, scope) for scope in axes.combinations(entry.each)}
    return names


def moved_aside(name: str) -> str:
    return f"impl_built_in_{name}" if name.startswith("impl_") else f"built_in_{name}"


def calling_moved(found: Implementation, moved: Mapping[str, Op]) -> Implementation:
    """A built-in lowering, with the new names of the ops that it calls."""

    def renamed(name: str) -> str:
        return moved[name].name if name in moved else name

    def in_c(line: str) -> str:
        return re.sub(r"(?<=\bdvm_)\w+", lambda name: renamed(name[0]), line)

    return dataclasses.replace(
        found,
        lines=tuple(map(in_c, found.lines)),
        calls=tuple(map(renamed, found.calls)),
        like=found.like and renamed(found.like),
        passes_on=found.passes_on and renamed(found.passes_on),
    )


def without_displaced(overloads: list[Overload], ops: Iterable[Op]) -> list[Overload]:
    """Drops each built-in overload that could not stand beside an overlay's function."""
    symbols = {op.symbol for op in ops if not is_built_in(op.origin)}
    theirs: dict[str, list[Overload]] = {}
    for overload in overloads:
        if not is_built_in(overload.origin):
            theirs.setdefault(overload.name, []).append(overload)

    def clashes(ours: Overload, other: Overload) -> bool:
        a, b = ours.signature.shape, other.signature.shape
        # All overloads of a generic form have their pointers in the same places.
        return a == b or (ours.api is Api.GENERIC and [p for _, p in a] != [p for _, p in b])

    return [
        ours
        for ours in overloads
        if not yields(ours.origin)
        or not (ours.name in symbols or any(clashes(ours, o) for o in theirs.get(ours.name, ())))
    ]
