"""Chooses among an op's lowerings for a target, and refuses calls that go round in a circle."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ..base.problems import Problems
from ..model.functions import Implementation, Op
from ..model.library import Choice, Choices, Library
from ..model.tags import Tags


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
        refusals = [implementation.refusal, *(choices[n].refusal for n in implementation.calls)]
        refusal = next((reason for reason in refusals if reason is not None), None)
        if refusal is None:
            branches.append((conditions, implementation))
        if not conditions:
            return Choice(tuple(branches)) if refusal is None else Choice(refusal=refusal)
    return None


def check_family_cycles(library: Library, problems: Problems) -> None:
    """A family's header includes those that it calls, so two cannot call each other."""
    if not all(library.choices.values()):
        return  # ops call each other, which has had its error

    def part(op: Op) -> str:
        return f"what is added to {op.family}" if op.name in library.added else op.family

    for choices in library.choices.values():
        edges: dict[str, dict[str, tuple[Op, Op]]] = defaultdict(dict)
        for name, choice in choices.items():
            caller = library.ops[name]
            for callee in map(library.ops.__getitem__, choice.calls):
                if part(callee) != part(caller):
                    edges[part(caller)].setdefault(part(callee), (caller, callee))
        try:
            TopologicalSorter(edges).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            calls = [edges[a][b] for a, b in pairwise(cycle)]
            steps = "; ".join(f"{a.symbol} calls {b.symbol}" for a, b in calls)
            problems.add(calls[0][0].origin, f"cycle of families, {' -> '.join(cycle)}: {steps}")
            return
