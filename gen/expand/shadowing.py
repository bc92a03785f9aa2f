"""Finds the functions that overlays shadow. Built-in code goes on calling the built-in ones."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..base.problems import EntryError
from ..model.axes import Axes
from ..model.entries import SpecFile
from ..model.functions import Api, Op, Overload
from ..model.shadows import Shadows, moved_aside


def claimed_names(spec: SpecFile, axes: Axes) -> set[str]:
    """What follows dvm_ in the types, ops and generic forms of the overlays."""
    names = {name for name, entry in spec.types.items() if not entry.origin.built_in}
    for entry in [*spec.op, *spec.generic]:
        with suppress(EntryError):  # reported when the entry is expanded
            if not entry.origin.built_in:
                names |= {axes.fill(entry.name, scope) for scope in axes.scopes(entry)}
    return names


def with_shadows(overloads: list[Overload], ops: Iterable[Op], shadows: Shadows) -> list[Overload]:
    """Drops each built-in overload that could not stand beside an overlay's function.

    A generic form that loses one also lives on whole, under its new name.
    """
    symbols = {op.symbol for op in ops if not op.origin.built_in}
    theirs: dict[str, list[Overload]] = {}
    for overload in overloads:
        if not overload.origin.built_in:
            theirs.setdefault(overload.name, []).append(overload)

    def clashes(ours: Overload, other: Overload) -> bool:
        a, b = ours.signature.shape, other.signature.shape
        # All overloads of a generic form have their pointers in the same places.
        return a == b or (ours.api is Api.GENERIC and [p for _, p in a] != [p for _, p in b])

    built_in = [overload for overload in overloads if overload.origin.built_in]
    dropped = {
        ours
        for ours in built_in
        if ours.name in symbols or any(clashes(ours, o) for o in theirs.get(ours.name, ()))
    }
    for overload in dropped:
        if overload.api is Api.GENERIC:
            shadows.add("generic", overload.name.removeprefix("dvm_"))
        else:
            shadows.add("overload", f"{overload.name}({overload.signature})")
    copies = [
        replace(overload, name=f"dvm_{moved_aside(name)}")
        for overload in built_in
        if overload.api is Api.GENERIC
        and shadows.has("generic", name := overload.name.removeprefix("dvm_"))
    ]
    return [*(overload for overload in overloads if overload not in dropped), *copies]
