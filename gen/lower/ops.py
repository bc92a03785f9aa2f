"""Gives each op its implementations, from its own entry and from overrides."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from ..base.problems import EntryError, Problems, UnknownNameError
from ..model.axes import Axes
from ..model.entries import OpEntry, OverrideEntry
from ..model.expansion import Declared, Expansion, Instances
from ..model.functions import Implementation, Op
from ..model.spec import Spec
from .job import Job, Row
from .kinds import implement, kind_of


def lower_ops(spec: Spec, expansion: Expansion, problems: Problems) -> set[str]:
    """Overrides come first, the last one foremost. Returns the ops with a faulty lowering."""
    declared = expansion.declared
    entries: list[tuple[OpEntry | OverrideEntry, Instances]] = []
    for override in reversed(spec.entries.override):
        with problems.at(override.origin):
            entries.append((override, _overridden(override, declared, expansion.axes)))
    faulty: set[str] = set()
    for entry, instances in [*entries, *declared.by_entry]:
        own: dict[Op, list[Implementation]] = defaultdict(list)
        ops = declared.seen_from(entry.origin)
        seen = {axis: {scope[axis].name for _, scope in instances} for axis in entry.each}
        for lowering in entry.lower if instances else ():
            finished = False
            with problems.at(entry.origin):
                row = Row(spec, expansion, ops, entry.origin, lowering, kind_of(lowering))
                expansion.axes.check_filter(lowering.only, seen)
                _apply(row, instances, own)
                finished = True
            if not finished:
                faulty.update(op.name for op, _ in instances)
        for op, implementations in own.items():
            op.implementations.extend(
                found if ops is declared.ops else _calling_moved(found, declared.moved)
                for found in implementations
            )
    return faulty


def _overridden(entry: OverrideEntry, declared: Declared, axes: Axes) -> Instances:
    ops = declared.seen_from(entry.origin)
    instances = []
    for scope in axes.scopes(entry):
        if entry.follows is None or axes.fill(entry.follows, scope) in ops:
            name = axes.fill(entry.name, scope)
            if name not in ops:
                raise UnknownNameError("op", name, ops)
            instances.append((ops[name], scope))
    return instances


def _apply(row: Row, instances: Instances, own: dict[Op, list[Implementation]]) -> None:
    axes, tags = row.expansion.axes, row.expansion.tags
    applies = reachable = False
    for op, scope in instances:
        if axes.accepts(row.lowering.only, scope):
            applies = True
            when = tuple(map(Job(row, op, scope, "").tag, row.lowering.when))
            if tags.can_win(when, tuple(earlier.when for earlier in own[op])):
                reachable = True
                own[op].append(implement(row, op, scope, when))
    # A built-in entry's last resort may be for types that only overlays have.
    is_last_resort = not (row.lowering.only or row.lowering.when)
    if not reachable and not (row.origin.built_in and is_last_resort):
        why = (
            "an earlier one wins wherever its 'when' can hold"
            if applies
            else "'only' leaves it no op"
        )
        detail = getattr(row.lowering, row.kind)
        raise EntryError(f"the lowering {row.kind} = {detail!r} is unreachable: {why}", detail)


def _calling_moved(found: Implementation, moved: Mapping[str, Op]) -> Implementation:
    """A built-in lowering, with the new names of the ops that an overlay shadows."""

    def renamed(name: str) -> str:
        return moved[name].name if name in moved else name

    def in_c(line: str) -> str:
        return re.sub(r"(?<=\bdvm_)\w+", lambda name: renamed(name[0]), line)

    claim = found.claim
    return replace(
        found,
        lines=tuple(map(in_c, found.lines)),
        calls=tuple(map(renamed, found.calls)),
        claim=claim._replace(
            like=claim.like and renamed(claim.like),
            passes_on=claim.passes_on and renamed(claim.passes_on),
        ),
    )
