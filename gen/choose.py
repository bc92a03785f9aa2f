"""Chooses among an op's lowerings: for a target's header, and for one machine."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from .functions import Implementation, Op, Status
from .problems import Problems
from .tags import Machine, Tags


@dataclass(frozen=True, slots=True)
class Choice:
    """An op on a target: branches, each with the features it needs, or the reason for none."""

    branches: tuple[tuple[tuple[str, ...], Implementation], ...] = ()
    refusal: str | None = None

    @property
    def calls(self) -> list[str]:
        return [name for _, implementation in self.branches for name in implementation.calls]

    def winner(self, machine: Machine) -> Implementation:
        return next(found for needs, found in self.branches if machine.tags.issuperset(needs))


Choices = Mapping[str, Choice]


def choose(
    ops: Mapping[str, Op], target: str, tags: Tags, faulty: Collection[str], problems: Problems
) -> dict[str, Choice]:
    """Every op's choice on `target`. Ops in `faulty` have had their error already."""
    candidates = {name: _candidates(op, target, tags) for name, op in ops.items()}
    graph = {name: Choice(tuple(found)).calls for name, found in candidates.items()}
    choices: dict[str, Choice] = {}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        cycle = [ops[name] for name in reversed(error.args[1])]
        problems.add(cycle[0].origin, "cycle: " + " -> ".join(op.symbol for op in cycle))
        return choices
    bare: dict[object, Op] = {}
    for name in order:
        choice = _settle(candidates[name], choices)
        if choice is None and name not in faulty:
            bare.setdefault(ops[name].origin, ops[name])
        choices[name] = choice or Choice(refusal=f"{ops[name].symbol} has no lowering")
    for op in bare.values():
        advice = "add one with no features in 'when', or say why with 'unsupported'"
        problems.add(op.origin, f"{op.symbol} has no lowering for {target}; {advice}", "lower")
    return choices


def _candidates(op: Op, target: str, tags: Tags) -> list[tuple[tuple[str, ...], Implementation]]:
    """The lowerings that can win on `target`, up to the first that always does."""
    found = []
    for implementation in op.implementations:
        conditions = tags.open_conditions(implementation.when, target)
        if conditions is not None:
            found.append((conditions, implementation))
            if not conditions:
                break
    return found


def _settle(
    candidates: list[tuple[tuple[str, ...], Implementation]], choices: Choices
) -> Choice | None:
    """What calls an unsupported op is unsupported too, for the same reason."""
    branches = []
    for conditions, implementation in candidates:
        refusals = [choices[name].refusal for name in implementation.calls]
        if implementation.status is Status.UNSUPPORTED:
            refusals = [implementation.note]
        refusal = next((reason for reason in refusals if reason is not None), None)
        if refusal is None:
            branches.append((conditions, implementation))
        if not conditions:
            return Choice(tuple(branches)) if refusal is None else Choice(refusal=refusal)
    return None
