"""What a call costs on a chip, from the counts that were recorded for a few."""

from functools import cache

from ..c.declare import in_c
from ..model.functions import Op
from ..model.library import Library
from ..model.spec import Cost
from .claims import Claims


def nearest_counted(library: Library, arch: str) -> str | None:
    """The chip of its target that has the most features in common with it."""
    tags, entry = library.tags, library.spec.arch[arch]
    own = tags.machine(entry.target, arch).tags
    listed = list(tags.archs(entry.target))

    def distance(chip: str) -> tuple[int, int]:
        apart = abs(listed.index(chip) - listed.index(arch))
        return len(own ^ tags.machine(entry.target, chip).tags), apart

    return min((chip for chip in listed if chip in library.costs), key=distance, default=None)


def recorded(library: Library, chip: str, op: Op, signature: str) -> Cost | None:
    """A spelling that was not counted itself has the count of its op."""
    counts = library.costs[chip]
    return counts.get(signature) or counts.get(_typed(op)) if op.origin.built_in else None


@cache
def _typed(op: Op) -> str:
    return f"{op.symbol}({', '.join(p.written(in_c(p.type)) for p in op.signature.parameters)})"


class ChipCosts:
    """`chip` is the one whose counts stand for the machine's."""

    def __init__(self, library: Library, claims: Claims) -> None:
        self._library, self._claims, self.target = library, claims, claims.machine.target
        self.chip = claims.machine.arch and nearest_counted(library, claims.machine.arch)
        self._there = Claims(library, library.tags.machine(self.target, self.chip))

    def of(self, op: Op, signature: str = "") -> Cost | None:
        """None where the count is not of the code that this machine gets."""
        choice = self._library.choices[self.target][op.name]
        if not self.chip or choice.refusal is not None:
            return None
        is_alike = self._claims.status(op.name)[0] is self._there.status(op.name)[0]
        if not (is_alike and choice.winner(self._claims.machine).origin.built_in):
            return None
        return recorded(self._library, self.chip, op, signature)
