"""Lets CUDA's names skip the ops that only pass their arguments on, so that no file parses those.

An op is skipped only if it does the same on every target, so an override of it is never lost.
"""

from dataclasses import replace

from ..model.functions import Implementation, Op, Overload
from ..model.library import Library


def with_shortcuts(library: Library) -> Library:
    passing = {op: found for op in library.ops.values() if (found := _only_lowering(op, library))}
    plain = _plain_twins(passing, library)
    compat = [
        _with_constants(overload, passing, library) or _on_bits(overload, plain) or overload
        for overload in library.compat
    ]
    return replace(library, compat=compat)


def _only_lowering(op: Op, library: Library) -> Implementation | None:
    """Its lowering, if that is one call within its family, whatever the target and the flags."""
    first = op.implementations[0]
    is_one_call = first.kind in ("call", "as_bits") and len(first.calls) == 1
    if first.when or not is_one_call or op.name in library.refused:
        return None
    return first if library.ops[first.calls[0]].family == op.family else None


def _plain_twins(passing: dict[Op, Implementation], library: Library) -> dict[Op, Op]:
    """For each op that reinterprets another, the exported op on the very types of that one."""
    callees = {
        op: library.ops[found.calls[0]] for op, found in passing.items() if found.kind == "as_bits"
    }
    exported = {
        callee: op
        for op, callee in callees.items()
        if op.signature.types == callee.signature.types and not op.is_internal
    }
    exported |= {callee: callee for callee in callees.values() if not callee.is_internal}
    return {op: exported[callee] for op, callee in callees.items() if callee in exported}


def _with_constants(
    overload: Overload, passing: dict[Op, Implementation], library: Library
) -> Overload | None:
    """The overload, calling what its op calls and appending the same constants."""
    ops, fixed = [], []
    for needs, op in overload.ops:
        if op not in passing or not (appended := passing[op].appended):
            return None
        callee = library.ops[passing[op].calls[0]]
        wanted, count = callee.signature.parameters, len(op.signature.parameters)
        if callee.is_internal or op.signature != replace(
            callee.signature, parameters=wanted[:count]
        ):
            return None
        ops.append((needs, callee))
        fixed.append(
            dict(zip((parameter.name for parameter in wanted[count:]), appended, strict=True))
        )
    if any(each != fixed[0] for each in fixed):
        return None
    return replace(overload, ops=tuple(ops), fixed={**overload.fixed, **fixed[0]})


def _on_bits(overload: Overload, plain: dict[Op, Op]) -> Overload | None:
    """The overload, reinterpreting its values itself. It must have no other conversion to make."""
    if overload.fixed or not all(
        op in plain and overload.has_types_of(needs, op) for needs, op in overload.ops
    ):
        return None
    ops = tuple((needs, plain[op]) for needs, op in overload.ops)
    is_one = len({op for _, op in ops}) == 1
    return replace(overload, ops=ops[-1:] if is_one else ops, as_bits=True)
