"""Turns each kind of lowering into C statements."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from . import body, bounds, ctext, declare, operands
from .axes import Axes, Scope
from .declare import Conversions, Converters, bit_cast
from .functions import Implementation, Op, Status
from .model import Lowering
from .operands import BINARY_OPERATORS
from .problems import EntryError, Origin, UnknownNameError
from .tags import Tags
from .typesys import Type, Types

_KEY_NEEDS_KIND = {"bind": "body", "append": "call"}
_LIBRARY_KINDS = ("extern", "spirv", "builtin", "body")
_EXTERN_PREFIX = "dvm_extern_"


@dataclass(frozen=True)
class _Code:
    lines: list[str]
    note: str
    status: Status = Status.NATIVE
    calls: list[str] = field(default_factory=list)
    like: str | None = None
    passes_on: str | None = None


@dataclass(frozen=True)
class _Job:
    op: Op
    lowering: Lowering
    detail: str
    scope: Scope
    origin: Origin


@dataclass(frozen=True)
class Lowerer:
    """`helpers` has, for each family, the functions that its preludes define."""

    types: Types
    axes: Axes
    tags: Tags
    sources: body.Sources
    ops: Mapping[str, Op]
    converters: Converters
    helpers: Mapping[str, set[str]]

    def lower(self, op: Op, lowering: Lowering, scope: Scope, origin: Origin) -> Implementation:
        def fill(text: str) -> str:
            return self.axes.fill(text, scope)

        kind = kind_of(lowering)
        when = tuple(map(fill, lowering.when))
        native_when = tuple(map(fill, lowering.native)) if isinstance(lowering.native, list) else ()
        self.tags.check(when + native_when)
        if kind == "unsupported" and any(map(self.tags.is_feature, when)):
            raise EntryError("'unsupported' holds for whole targets, not features", "unsupported")
        detail = fill(getattr(lowering, kind))
        code = _KINDS[kind](self, _Job(op, lowering, detail, scope, origin))
        status, like = code.status, code.like
        library = fill(lowering.library) if lowering.library else None
        if library:
            status = Status.LIBRARY
        if lowering.native is not None and kind != "unsupported":
            status, like = Status.NATIVE if lowering.native else Status.EMULATED, None
        if lowering.like:
            like = self._op(fill(lowering.like)).name
            if like not in code.calls:
                raise EntryError(f"'like' names {like}, which the lowering does not call", "like")
        return Implementation(
            origin,
            when,
            kind,
            detail,
            lines=tuple(code.lines),
            calls=tuple(code.calls),
            note=fill(lowering.note) if lowering.note else code.note,
            status=status,
            status_when=native_when,
            like=like,
            library=library,
            bound=_checked_bound(fill(lowering.bound), op) if lowering.bound else None,
            passes_on=code.passes_on or (like if lowering.like else None),
        )

    def _op(self, name: str) -> Op:
        if name not in self.ops:
            raise UnknownNameError("op", name, self.ops)
        return self.ops[name]

    def _body(self, job: _Job) -> _Code:
        source = self.sources.body(job.detail, job.origin.file)
        bound = {
            name: self.axes.term(self.axes.fill(text, job.scope))
            for name, text in job.lowering.bind.items()
        }
        lines, called = body.instantiate(
            source, job.op.signature, {**job.scope, **bound}, self.axes
        )
        helpers = self.helpers[job.op.family]
        ops = [name for name in called if name not in helpers and _EXTERN_PREFIX not in name]
        calls = [self._op(name.removeprefix("dvm_")).name for name in ops]
        return _Code(lines, source.summary, Status.EMULATED, calls)

    def _native_name(self, kind: Type) -> str:
        if not kind.is_struct:
            return kind.c_name
        if not self.types[kind.entry.lane or kind.name].entry.native:
            raise EntryError(f"{kind.name} has no 'native' type for this lowering to work on")
        return f"dvm_native_{kind.name}"

    def _native_arguments(self, op: Op) -> list[str]:
        return [
            bit_cast(self._native_name(p.type), p.name)
            if p.type.is_struct and not p.pointer
            else p.name
            for p in op.signature.parameters
        ]

    def _return_native(self, op: Op, expression: str) -> list[str]:
        result = op.signature.result
        if op.signature.returns_pointer or not result.is_struct:
            return [f"  {declare.returning(op.signature)}{expression};"]
        return [
            f"  const {self._native_name(result)} result = {expression};",
            f"  return {bit_cast(result.c_name, 'result')};",
        ]

    def _call_native(self, op: Op, name: str) -> list[str]:
        arguments = ", ".join(self._native_arguments(op))
        return self._return_native(op, f"{ctext.check_identifier(name)}({arguments})")

    def _builtin(self, job: _Job) -> _Code:
        return _Code(self._call_native(job.op, job.detail), f"{job.detail}.")

    def _declare_and_call(self, op: Op, prefix: str, name: str, label: str = "") -> list[str]:
        types = [
            declare.type_of(p) if p.pointer else self._native_name(p.type)
            for p in op.signature.parameters
        ]
        head = (
            f"{prefix} {declare.result_and_name(op.signature, name)}"
            if op.signature.returns_pointer
            else f"{prefix} {self._native_name(op.signature.result)} {name}"
        )
        declaration = ctext.call(head, types or ["void"], f"{label};", indent="  ")
        return declaration + self._call_native(op, name)

    def _spirv(self, job: _Job) -> _Code:
        return _Code(
            self._declare_and_call(job.op, "DVM_SPIRV_BUILTIN", job.detail), f"{job.detail}."
        )

    def _extern(self, job: _Job) -> _Code:
        if not job.lowering.library:
            raise EntryError("'extern' needs 'library'", "extern")
        library = self.axes.fill(job.lowering.library, job.scope)
        # An alias with an asm label has C linkage in a block, and cannot clash with a header.
        alias = _EXTERN_PREFIX + ctext.check_identifier(job.detail).lstrip("_")
        lines = self._declare_and_call(job.op, "DVM_EXTERN", alias, f' DVM_SYMBOL("{job.detail}")')
        return _Code(lines, f"{job.detail} from {library}.")

    def _operator(self, job: _Job) -> _Code:
        signature, operator = job.op.signature, job.detail
        if operator not in (*BINARY_OPERATORS, "cast", "bit_cast"):
            raise UnknownNameError("operator", operator, (*BINARY_OPERATORS, "cast", "bit_cast"))
        count = 2 if operator in BINARY_OPERATORS else 1
        if len(signature.parameters) != count:
            raise EntryError(f"operator {operator} takes {count} value(s)", "operator")
        operands.check_values(signature, "operator")
        if operator == "bit_cast":
            operands.check_same_size(signature.parameters[0].type, signature.result, "operator")
            value = bit_cast(signature.result.c_name, signature.parameters[0].name)
            return _Code([f"  return {value};"], "The same bits.")
        value = f" {operator} ".join(self._native_arguments(job.op))
        cast = f"({self._native_name(signature.result)})" + (f"({value})" if count == 2 else value)
        operands.check_operator(operator, signature)
        return _Code(self._return_native(job.op, cast), f"The compiler's {operator}.")

    def _ptx(self, job: _Job) -> _Code:
        signature = job.op.signature
        if not re.fullmatch(r"[A-Za-z0-9_.:]+", job.detail):
            raise EntryError(f"{job.detail!r} is not a PTX instruction without operands", "ptx")
        if lacking := [kind.name for kind in signature.types if not kind.entry.ptx_register]:
            raise EntryError(f"{lacking[0]} has no 'ptx_register'", "ptx")
        # An address fits only the register of a 64-bit integer.
        pointees = [p.type for p in signature.parameters if p.pointer]
        if signature.returns_pointer or any(
            kind.is_struct or kind.entry.ptx_register != "l" for kind in pointees
        ):
            operands.check_values(signature, "ptx")

        def in_register(kind: Type) -> str:
            return self.types[kind.entry.storage or kind.name].c_name

        result = signature.result
        inputs = [
            f'"{p.type.entry.ptx_register}"'
            f"({bit_cast(in_register(p.type), p.name) if p.type.is_struct else p.name})"
            for p in signature.parameters
        ]
        places = ", ".join(f"%{index}" for index in range(len(signature.types)))
        parts = [
            f'"{job.detail} {places};"',
            f'"={result.entry.ptx_register}"(result)',
            ", ".join(inputs),
        ]
        statement = [f"  __asm__({' : '.join(parts)});"]
        if len(statement[0]) > ctext.WIDTH:
            statement = [f"  __asm__({parts[0]}", f"      : {parts[1]}", f"      : {parts[2]});"]
        value = bit_cast(result.c_name, "result") if result.is_struct else "result"
        return _Code(
            [f"  {in_register(result)} result;", *statement, f"  return {value};"], f"{job.detail}."
        )

    def _forward(self, job: _Job, convert: Callable[[str, Type, Type], str]) -> list[str]:
        callee, given = self._op(job.detail), job.op.signature
        wanted = callee.signature.parameters
        passed_on = wanted[: max(0, len(wanted) - len(job.lowering.append))]
        declare.check_arity(given.parameters, passed_on, callee)
        if len(job.lowering.append) > len(wanted):
            raise EntryError(f"'append' has more values than {callee.symbol} takes", "append")
        key = kind_of(job.lowering)
        if given.returns_pointer != callee.signature.returns_pointer and not given.returns_nothing:
            raise EntryError(f"{key!r}: the result does not fit that of {callee.symbol}", key)
        for own, theirs in zip(given.parameters, wanted, strict=False):
            if own.pointer:
                operands.check_pointee(own.type, theirs.type, key)
        if given.returns_pointer and given.result is not callee.signature.result:
            raise EntryError(f"{key!r}: {callee.symbol} returns another kind of pointer", key)
        arguments = [
            declare.pointer_argument(a, b.type) if a.pointer else convert(a.name, a.type, b.type)
            for a, b in zip(given.parameters, wanted, strict=False)
        ]
        for value, parameter in zip(job.lowering.append, wanted[len(arguments) :], strict=True):
            arguments.append(parameter.type.constant(self.axes.fill(value, job.scope)))
        return declare.return_call(
            given,
            callee.symbol,
            arguments,
            lambda call: convert(call, callee.signature.result, given.result),
        )

    def _call(self, job: _Job) -> _Code:
        conversions = Conversions(self.converters)
        lines = self._forward(job, conversions.value)
        calls = [job.detail, *(op.name for op in conversions.used)]
        if conversions.used:
            through = self.ops[job.detail].signature.parameters[-1].type.name
            return _Code(lines, f"Through {through}.", Status.EMULATED, calls)
        unrounded = self.ops[job.detail].signature.result is job.op.signature.result
        passes_on = job.detail if unrounded else None
        return _Code(lines, "", calls=calls, like=job.detail, passes_on=passes_on)

    def _as_bits(self, job: _Job) -> _Code:
        def reinterpret(expression: str, source: Type, result: Type) -> str:
            operands.check_same_size(source, result, "as_bits")
            return expression if source is result else bit_cast(result.c_name, expression)

        return _Code(self._forward(job, reinterpret), "", calls=[job.detail], like=job.detail)

    def _lanes(self, job: _Job) -> _Code:
        callee, signature = self._op(job.detail), job.op.signature
        operands.check_values(signature, "lanes")
        operands.check_values(callee.signature, "lanes")
        lanes = [kind.entry.lane for kind in signature.types]
        counts = {kind.lanes for kind in signature.types}
        if lanes != [kind.name for kind in callee.signature.types] or len(counts) > 1:
            raise EntryError(
                f"{callee.symbol} does not work on the lanes of this op's types", "lanes"
            )
        calls = [
            f"{callee.symbol}({', '.join(f'{p.name}.{lane}' for p in signature.parameters)})"
            for lane in signature.result.lanes
        ]
        opening = f"  const {signature.result.c_name} result = {{"
        lines = [f"{opening}{', '.join(calls)}}};"]
        if len(lines[0]) > ctext.WIDTH:
            lines = [opening, *(f"      {call}," for call in calls[:-1]), f"      {calls[-1]}}};"]
        lines.append("  return result;")
        note = "One lane at a time."
        return _Code(lines, note, Status.EMULATED, [callee.name], passes_on=callee.name)

    def _unsupported(self, job: _Job) -> _Code:
        return _Code([], job.detail, Status.UNSUPPORTED)


_KINDS: dict[str, Callable[[Lowerer, _Job], _Code]] = {
    "body": Lowerer._body,
    "builtin": Lowerer._builtin,
    "operator": Lowerer._operator,
    "ptx": Lowerer._ptx,
    "spirv": Lowerer._spirv,
    "extern": Lowerer._extern,
    "call": Lowerer._call,
    "as_bits": Lowerer._as_bits,
    "lanes": Lowerer._lanes,
    "unsupported": Lowerer._unsupported,
}


def kind_of(lowering: Lowering) -> str:
    kinds = [kind for kind in _KINDS if getattr(lowering, kind) is not None]
    if len(kinds) != 1:
        found = f"has {' and '.join(kinds)}" if kinds else "has none"
        raise EntryError(
            f"a lowering needs exactly one of {', '.join(_KINDS)}, and {found}", "lower"
        )
    for key, kind in _KEY_NEEDS_KIND.items():
        if getattr(lowering, key) and kinds[0] != kind:
            raise EntryError(f"{key!r} goes only with {kind!r}", key)
    if lowering.library and kinds[0] not in _LIBRARY_KINDS:
        raise EntryError(f"'library' goes only with {', '.join(_LIBRARY_KINDS)}", "library")
    return kinds[0]


def _checked_bound(text: str, op: Op) -> str:
    clauses = bounds.parse(text)
    if clauses is None:
        raise EntryError(f"the bound {text!r} is not {bounds.GRAMMAR}", "bound")
    known = [parameter.name for parameter in op.signature.parameters]
    for name in sorted({name for clause in clauses for name in clause.parameters} - {*known}):
        raise UnknownNameError("parameter", name, known)
    return text
