"""What the table says of an op on one machine: its status, its bound and its libraries."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache, cached_property

from ..model import bounds
from ..model.functions import Claim, Op
from ..model.library import Library
from ..model.tags import Machine


class Status(StrEnum):
    NATIVE = "native"
    EMULATED = "emulated"
    LIBRARY = "library"
    UNSUPPORTED = "unsupported"


class _Chains:
    """Follows ops that forward to other ops, taking each step once however long the chain."""

    def __init__(self, step: Callable[[str], str | None]) -> None:
        self._step = step
        self._ends: dict[str, str] = {}

    def end(self, name: str) -> str:
        passed = []
        while name not in self._ends:
            self._ends[name] = name
            passed.append(name)
            name = self._step(name) or name
        self._ends.update(dict.fromkeys(passed, self._ends[name]))
        return self._ends[name]


class Bounds:
    """The error bound of the first lowering that `tags` admit.

    One that states none has the op's `accuracy`, or if that is prose, the bound of what it calls.
    """

    def __init__(self, ops: Mapping[str, Op], tags: frozenset[str]) -> None:
        self._ops, self._tags = ops, tags
        self._chains = _Chains(self._inherits_from)

    def of(self, name: str) -> str:
        op = self._ops[self._chains.end(name)]
        return self._first(op).bound or op.accuracy

    def _first(self, op: Op) -> Claim:
        admitted = (each.claim for each in op.implementations if self._tags.issuperset(each.when))
        return next(admitted, Claim())

    def _inherits_from(self, name: str) -> str | None:
        op = self._ops[name]
        claim = Claim() if _is_bound(op.accuracy) else self._first(op)
        return claim.passes_on if not claim.bound and claim.passes_on in self._ops else None


@cache
def _is_bound(text: str) -> bool:
    return bounds.parse(text) is not None


class Claims:
    def __init__(self, library: Library, machine: Machine) -> None:
        self.machine = machine
        self.bounds = Bounds(library.ops, machine.tags)
        self._choices = library.choices[machine.target]
        self._alike = _Chains(lambda name: self._choices[name].winner(machine).claim.like)

    def status(self, name: str) -> tuple[Status, str]:
        """How an op is done, and a sentence on why."""
        if (refusal := self._choices[name].refusal) is not None:
            return Status.UNSUPPORTED, refusal
        claim = self._choices[self._alike.end(name)].winner(self.machine).claim
        for tag, why in claim.refused:
            if tag in self.machine.tags:
                return Status.UNSUPPORTED, why
        native = claim.native
        if native is None:
            return Status.LIBRARY, claim.note
        if native and isinstance(native, tuple):
            native = self.machine.tags.issuperset(native)
        return Status.NATIVE if native else Status.EMULATED, claim.note

    @cached_property
    def libraries(self) -> dict[str, frozenset[str]]:
        """For each op, the libraries that a call reaches. Choices have callees before callers."""
        needed: dict[str, frozenset[str]] = {}
        for name, choice in self._choices.items():
            needed[name] = frozenset()
            if choice.refusal is None:
                winner = choice.winner(self.machine)
                own = frozenset(filter(None, [winner.claim.library]))
                needed[name] = own.union(*(needed[callee] for callee in winner.calls))
        return needed
