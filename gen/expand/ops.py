"""Expands [[op]] entries into ops that have no lowerings yet."""

from dataclasses import replace

from ..base.problems import EntryError, Problems, UnknownNameError
from ..model.axes import Axes, Scope
from ..model.entries import OpEntry
from ..model.expansion import Declared, Instances
from ..model.functions import Op
from ..model.identifiers import check_identifier
from ..model.shadows import moved_aside
from ..model.spec import Spec
from ..model.typesys import Signature, Types
from .shadowing import claimed_names


def declare_ops(spec: Spec, types: Types, axes: Axes, problems: Problems) -> Declared:
    declared = Declared()
    claimed = claimed_names(spec.entries, axes)
    for entry in sorted(spec.entries.op, key=lambda entry: entry.follows is not None):
        instances: Instances = []
        with problems.at(entry.origin, defines=entry.name):
            for scope in axes.scopes(entry):
                if entry.follows is None or axes.fill(entry.follows, scope) in declared.seen_from(
                    entry.origin
                ):
                    op = _declare(entry, scope, spec, types, axes)
                    if op.name in claimed and op.origin.built_in:
                        spec.shadows.add("op", op.name)
                        declared.moved[op.name] = op = replace(op, name=moved_aside(op.name))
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


def _declare(entry: OpEntry, scope: Scope, spec: Spec, types: Types, axes: Axes) -> Op:
    name = axes.fill(entry.name, scope)
    check_identifier(f"dvm_{name}")
    if not name or (
        name in types.by_name and types[name].entry.origin.built_in >= entry.origin.built_in
    ):
        raise EntryError(f"dvm_{name} is not free to be the name of a function", "name")
    signature = types.signature(axes.fill(entry.sig, scope))
    _check_signature(signature)
    # The first axis over types is the matrix's column, and T stands for it in the row's name.
    axis = next((axis for axis, term in scope.items() if term.type), None)
    column = scope[axis].name if axis else signature.types[min(1, len(signature.parameters))].name
    operation = axes.fill(entry.name.replace(f"{{{axis}}}", "T"), scope)
    doc, accuracy = axes.fill(entry.doc, scope), axes.fill(entry.accuracy, scope)
    family = spec.family_for(entry.origin, signature)
    op = Op(name, family, signature, doc, accuracy, operation, column, entry.origin, entry.inline)
    if not (op.inline or op.is_internal):
        raise EntryError("only an op whose name starts with impl_ can be out of line", "inline")
    return op


def _check_signature(signature: Signature) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if not all(names) or len({*names, "result"}) <= len(names):
        raise EntryError("each parameter needs a name of its own, other than 'result'", "sig")
    for kind in signature.types:
        if kind.entry.same_as or (kind.is_vector and "width" not in kind.attributes):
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
