"""The lowerings that hand the work to another op."""

from collections.abc import Callable

from ..base.problems import EntryError
from ..c import ctext, declare
from ..c.declare import bit_cast
from ..model import operands
from ..model.calls import check_arity, converter
from ..model.functions import Claim
from ..model.typesys import Type
from .job import Code, Job


def call(job: Job) -> Code:
    converters, conversions = job.row.expansion.declared.converters, []

    def convert(expression: str, source: Type, result: Type) -> str:
        if op := converter(converters, source, result):
            conversions.append(op.name)
        return declare.converted(expression, source, result, converters)

    lines = _forward(job, convert)
    wanted = job.callee(job.detail).signature
    if conversions:
        through = wanted.types[-1].name
        return Code(lines, Claim(f"Through {through}.", native=False), [job.detail, *conversions])
    passes_on = job.detail if wanted.result is job.op.signature.result else None
    return Code(lines, Claim(like=job.detail, passes_on=passes_on), [job.detail])


def as_bits(job: Job) -> Code:
    def reinterpret(expression: str, source: Type, result: Type) -> str:
        operands.check_same_size(source, result, "as_bits")
        return expression if source is result else bit_cast(result.c_name, expression)

    return Code(_forward(job, reinterpret), Claim(like=job.detail), [job.detail])


def lanes(job: Job) -> Code:
    callee, signature = job.callee(job.detail), job.op.signature
    operands.check_values(signature, "lanes")
    operands.check_values(callee.signature, "lanes")
    counts = {kind.count for kind in signature.types}
    if tuple(kind.lane for kind in signature.types) != callee.signature.types or len(counts) > 1:
        raise EntryError(f"{callee.symbol} does not work on the lanes of this op's types", "lanes")
    calls = [
        f"{callee.symbol}({', '.join(f'{p.name}.{lane}' for p in signature.parameters)})"
        for lane in signature.result.lanes
    ]
    opening = f"  const {signature.result.c_name} result = {{"
    lines = [f"{opening}{', '.join(calls)}}};"]
    if len(lines[0]) > ctext.WIDTH:
        lines = [opening, *(f"      {each}," for each in calls[:-1]), f"      {calls[-1]}}};"]
    lines.append("  return result;")
    claim = Claim("One lane at a time.", native=False, passes_on=callee.name)
    return Code(lines, claim, [callee.name])


def _appended(job: Job) -> tuple[str, ...]:
    last = job.callee(job.detail).signature.parameters[len(job.op.signature.parameters) :]
    values = zip(job.row.lowering.append, last, strict=True)
    return tuple(parameter.type.constant(job.fill(value)) for value, parameter in values)


def _forward(job: Job, convert: Callable[[str, Type, Type], str]) -> list[str]:
    callee, given = job.callee(job.detail), job.op.signature
    wanted = callee.signature.parameters
    passed_on = wanted[: max(0, len(wanted) - len(job.row.lowering.append))]
    check_arity(given.parameters, passed_on, callee)
    if len(job.row.lowering.append) > len(wanted):
        raise EntryError(f"'append' has more values than {callee.symbol} takes", "append")
    key = job.row.kind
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
    return declare.return_call(
        given,
        callee.symbol,
        [*arguments, *_appended(job)],
        lambda value: convert(value, callee.signature.result, given.result),
    )
