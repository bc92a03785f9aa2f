"""Expands [[op]] and [[override]] entries."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from . import yielding
from .axes import Axes, Scope
from .ctext import check_identifier
from .functions import Implementation, Op
from .load import Spec
from .lower import Lowerer, kind_of
from .model import Lowering, OpEntry, OverrideEntry
from .problems import EntryError, Origin, Problems, UnknownNameError
from .typesys import Signature, Type, Types

Instances = list[tuple[Op, Scope]]


@dataclass
class Declared:
    """Every op, before any has a lowering: lowerings need each other's signatures."""

    ops: dict[str, Op] = field(default_factory=dict)
    converters: dict[tuple[Type, Type], Op] = field(default_factory=dict)
    by_entry: list[tuple[OpEntry, Instances]] = field(default_factory=list)
    # The built-in ops whose names an overlay has taken, by those names.
    moved: dict[str, Op] = field(default_factory=dict)

    def seen_from(self, origin: Origin) -> Mapping[str, Op]:
        is_affected = self.moved and yielding.is_built_in(origin)
        return ChainMap(self.moved, self.ops) if is_affected else self.ops


def declare_ops(spec: Spec, types: Types, axes: Axes, problems: Problems) -> Declared:
    declared = Declared()
    claimed = yielding.claimed_names(spec.entries, axes)
    for entry in sorted(spec.entries.op, key=lambda entry: entry.follows is not None):
        instances: Instances = []
        with problems.at(entry.origin, defines=entry.name):
            for scope in axes.combinations(entry.each):
                if entry.follows is None or axes.fill(entry.follows, scope) in declared.ops:
                    op = _declare(entry, scope, spec.family_of[entry.origin.file], types, axes)
                    if op.name in claimed and yielding.yields(op.origin, op.name):
                        moved = replace(op, name=yielding.moved_aside(op.name))
                        declared.moved[op.name] = op = moved
                    only = entry.converts
                    _register(
                        declared, op, only if isinstance(only, bool) else axes.accepts(only, scope)
                    )
                    instances.append((op, scope))
            if entry.follows and not instances:
                scope = next(axes.combinations(entry.each), {})
                raise UnknownNameError("op", axes.fill(entry.follows, scope), declared.ops)
        declared.by_entry.append((entry, instances))
    return declared


def _declare(entry: OpEntry, scope: Scope, family: str, types: Types, axes: Axes) -> Op:
    name = axes.fill(entry.name, scope)
    check_identifier(f"dvm_{name}")
    if name in types.by_name or not name:
        raise EntryError(f"dvm_{name} is not free to be the name of a function", "name")
    signature = types.signature(axes.fill(entry.sig, scope))
    _check_signature(signature)
    # The first axis over types is the matrix's column, and T stands for it in the row's name.
    axis = next((axis for axis, term in scope.items() if term.type), None)
    column = scope[axis].name if axis else signature.types[min(1, len(signature.parameters))].name
    operation = axes.fill(entry.name.replace(f"{{{axis}}}", "T"), scope)
    doc, accuracy = axes.fill(entry.doc, scope), axes.fill(entry.accuracy, scope)
    op = Op(name, family, signature, doc, accuracy, operation, column, entry.origin, entry.inline)
    if not (op.inline or op.is_internal):
        raise EntryError("only an op whose name starts with impl_ can be out of line", "inline")
    return op


def _check_signature(signature: Signature) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if not all(names) or len({*names, "result"}) <= len(names):
        raise EntryError("each parameter needs a name of its own, other than 'result'", "sig")
    for kind in signature.types:
        if kind.entry.same_as or (kind.count and "width" not in kind.attributes):
            cause = f"{kind.name} is a spelling, and an op has fixed-width types; use [[generic]]"
            raise EntryError(cause, "sig")


def _register(declared: Declared, op: Op, converts: bool) -> None:
    if op.name in declared.ops:
        first = declared.ops[op.name].origin.place()
        raise EntryError(f"duplicate function {op.symbol}, first defined at {first}")
    declared.ops[op.name] = op
    if converts:
        if len(op.signature.parameters) != 1 or op.signature.parameters[0].pointer:
            raise EntryError("an op that converts takes one value", "converts")
        result, source = op.signature.types
        if (other := declared.converters.setdefault((source, result), op)) is not op:
            raise EntryError(f"{other.symbol} already converts {source.name} to {result.name}")


def lower_ops(spec: Spec, declared: Declared, lowerer: Lowerer, problems: Problems) -> set[str]:
    """Gives each op its implementations, overrides first. Returns the ops with a faulty one."""
    entries: list[tuple[OpEntry | OverrideEntry, Instances]] = []
    for override in reversed(spec.entries.override):
        with problems.at(override.origin):
            entries.append((override, _overridden(override, declared, lowerer.axes)))
    faulty: set[str] = set()
    for entry, instances in [*entries, *declared.by_entry]:
        own: dict[Op, list[Implementation]] = defaultdict(list)
        ops = declared.seen_from(entry.origin)
        for lowering in entry.lower if instances else ():
            finished = False
            with problems.at(entry.origin):
                _apply(entry, lowering, instances, own, replace(lowerer, ops=ops))
                finished = True
            if not finished:
                faulty.update(op.name for op, _ in instances)
        for op, implementations in own.items():
            op.implementations.extend(
                found if ops is declared.ops else yielding.calling_moved(found, declared.moved)
                for found in implementations
            )
    return faulty


def _overridden(entry: OverrideEntry, declared: Declared, axes: Axes) -> Instances:
    instances = []
    for scope in axes.combinations(entry.each):
        if entry.follows is None or axes.fill(entry.follows, scope) in declared.ops:
            name = axes.fill(entry.name, scope)
            if name not in declared.ops:
                raise UnknownNameError("op", name, declared.ops)
            instances.append((declared.seen_from(entry.origin)[name], scope))
    return instances


def _apply(
    entry: OpEntry | OverrideEntry,
    lowering: Lowering,
    instances: Instances,
    own: dict[Op, list[Implementation]],
    lowerer: Lowerer,
) -> None:
    kind = kind_of(lowering)
    seen = {axis: {scope[axis].name for _, scope in instances} for axis in entry.each}
    lowerer.axes.check_filter(lowering.only, seen)
    applies = reachable = False
    for op, scope in instances:
        if lowerer.axes.accepts(lowering.only, scope):
            applies = True
            when = tuple(lowerer.axes.fill(tag, scope) for tag in lowering.when)
            if lowerer.tags.can_win(when, tuple(earlier.when for earlier in own[op])):
                reachable = True
                own[op].append(lowerer.lower(op, lowering, scope, entry.origin))
    if not reachable:
        why = (
            "an earlier one wins wherever its 'when' can hold"
            if applies
            else "'only' leaves it no op"
        )
        detail = getattr(lowering, kind)
        raise EntryError(f"the lowering {kind} = {detail!r} is unreachable: {why}", detail)
