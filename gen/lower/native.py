"""The lowerings that hand the work to the compiler, the hardware or a library."""

import re

from ..base.problems import EntryError, UnknownNameError
from ..c import ctext, declare
from ..c.declare import bit_cast
from ..model import operands
from ..model.functions import Claim, Op
from ..model.identifiers import check_identifier
from ..model.operands import BINARY_OPERATORS
from ..model.typesys import Signature, Type
from .job import EXTERN_PREFIX, Code, Job


def _native_name(kind: Type) -> str:
    if not kind.is_struct:
        return kind.c_name
    if not kind.scalar.entry.native:
        raise EntryError(f"{kind.name} has no 'native' type for this lowering to work on")
    return f"dvm_native_{kind.name}"


def _native_arguments(op: Op) -> list[str]:
    return [
        bit_cast(_native_name(p.type), p.name) if p.type.is_struct and not p.pointer else p.name
        for p in op.signature.parameters
    ]


def _return_native(op: Op, expression: str) -> list[str]:
    result = op.signature.result
    if op.signature.returns_pointer or not result.is_struct:
        return [f"  {declare.returning(op.signature)}{expression};"]
    return [
        f"  const {_native_name(result)} result = {expression};",
        f"  return {bit_cast(result.c_name, 'result')};",
    ]


def _call_native(op: Op, name: str) -> list[str]:
    arguments = ", ".join(_native_arguments(op))
    return _return_native(op, f"{check_identifier(name)}({arguments})")


def builtin(job: Job) -> Code:
    return Code(_call_native(job.op, job.detail), Claim(f"{job.detail}."))


def _declare_and_call(op: Op, prefix: str, name: str, label: str = "") -> list[str]:
    types = [
        declare.type_of(p) if p.pointer else _native_name(p.type) for p in op.signature.parameters
    ]
    head = (
        f"{prefix} {declare.result_and_name(op.signature, name)}"
        if op.signature.returns_pointer
        else f"{prefix} {_native_name(op.signature.result)} {name}"
    )
    declaration = ctext.call(head, types or ["void"], f"{label};", indent="  ")
    return declaration + _call_native(op, name)


def spirv(job: Job) -> Code:
    # Only an overlay names a builtin here that looks at other threads or at a clock.
    has_pointers = any(p.pointer for p in job.op.signature.parameters)
    is_pure = job.row.origin.built_in and not has_pointers
    prefix = "DVM_SPIRV_PURE" if is_pure else "DVM_SPIRV_BUILTIN"
    return Code(_declare_and_call(job.op, prefix, job.detail), Claim(f"{job.detail}."))


def extern(job: Job) -> Code:
    if not job.row.lowering.library:
        raise EntryError("'extern' needs 'library'", "extern")
    library = job.fill(job.row.lowering.library)
    # An alias with an asm label has C linkage in a block, and cannot clash with a header.
    alias = EXTERN_PREFIX + check_identifier(job.detail).lstrip("_")
    lines = _declare_and_call(job.op, "DVM_EXTERN", alias, f' DVM_SYMBOL("{job.detail}")')
    return Code(lines, Claim(f"{job.detail} from {library}."))


def operator(job: Job) -> Code:
    signature, symbol = job.op.signature, job.detail
    if symbol not in (*BINARY_OPERATORS, "cast", "bit_cast"):
        raise UnknownNameError("operator", symbol, (*BINARY_OPERATORS, "cast", "bit_cast"))
    count = 2 if symbol in BINARY_OPERATORS else 1
    if len(signature.parameters) != count:
        raise EntryError(f"operator {symbol} takes {count} value(s)", "operator")
    operands.check_values(signature, "operator")
    if symbol == "bit_cast":
        operands.check_same_size(signature.parameters[0].type, signature.result, "operator")
        value = bit_cast(signature.result.c_name, signature.parameters[0].name)
        return Code([f"  return {value};"], Claim("The same bits."))
    value = f" {symbol} ".join(_native_arguments(job.op))
    cast = f"({_native_name(signature.result)})" + (f"({value})" if count == 2 else value)
    operands.check_operator(symbol, signature)
    kept = ["  DVM_KEEPS_ROUNDINGS"] * (symbol == "cast" and _narrows(signature))
    return Code([*kept, *_return_native(job.op, cast)], Claim(f"The compiler's {symbol}."))


def _narrows(signature: Signature) -> bool:
    """Whether it turns a float into one with fewer digits."""
    to, source = (int(kind.attributes.get("fraction_bits", 0)) for kind in signature.types)
    return 0 < to < source


def ptx(job: Job) -> Code:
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
        return job.row.expansion.types[kind.entry.storage or kind.name].c_name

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
    statement = [f"  DVM_PURE __asm__({' : '.join(parts)});"]
    if len(statement[0]) > ctext.WIDTH:
        statement = [f"  DVM_PURE __asm__({parts[0]}", f"      : {parts[1]}"]
        statement.append(f"      : {parts[2]});")
    value = bit_cast(result.c_name, "result") if result.is_struct else "result"
    return Code(
        [f"  {in_register(result)} result;", *statement, f"  return {value};"],
        Claim(f"{job.detail}."),
    )
