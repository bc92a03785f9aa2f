"""Lets an overlay keep its names when a later release builds the same ones in.

The overlay's definition wins. A built-in op that loses its name lives on as built_in_NAME, and the
built-in spec goes on calling it.
"""

from collections.abc import Iterable
from contextlib import suppress

from ..base.problems import EntryError
from ..model.axes import Axes
from ..model.entries import SpecFile
from ..model.functions import Api, Op, Overload
from ..model.spec import Reserved


def claimed_names(spec: SpecFile, axes: Axes) -> set[str]:
    """What follows dvm_ in the ops and generic forms of the overlays."""
    names = set()
    for entry in [*spec.op, *spec.generic]:
        with suppress(EntryError):  # reported when the entry is expanded
            if not entry.origin.built_in:
                names |= {axes.fill(entry.name, scope) for scope in axes.combinations(entry.each)}
    return names


def moved_aside(name: str) -> str:
    return f"impl_built_in_{name}" if name.startswith("impl_") else f"built_in_{name}"


def without_displaced(
    overloads: list[Overload], ops: Iterable[Op], reserved: Reserved
) -> list[Overload]:
    """Drops each built-in overload that could not stand beside an overlay's function."""
    symbols = {op.symbol for op in ops if not op.origin.built_in}
    theirs: dict[str, list[Overload]] = {}
    for overload in overloads:
        if not overload.origin.built_in:
            theirs.setdefault(overload.name, []).append(overload)

    def clashes(ours: Overload, other: Overload) -> bool:
        a, b = ours.signature.shape, other.signature.shape
        # All overloads of a generic form have their pointers in the same places.
        return a == b or (ours.api is Api.GENERIC and [p for _, p in a] != [p for _, p in b])

    def is_displaced(ours: Overload) -> bool:
        is_taken = ours.name in symbols or any(clashes(ours, o) for o in theirs.get(ours.name, ()))
        return is_taken and reserved.gives_way(
            ours.origin, "overload", f"{ours.name}({ours.signature})"
        )

    return [overload for overload in overloads if not is_displaced(overload)]
