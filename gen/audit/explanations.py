"""Why a signature compiles to what it does on one machine."""

import re
import textwrap
from collections.abc import Iterator

from ..base.problems import Origin, UnknownNameError, UserError, suggestion
from ..c import declare
from ..c.ctext import one_line
from ..model.functions import Implementation, Op
from ..model.library import Library
from ..model.tags import Machine
from .claims import Claims
from .names import described
from .rows import Entry, entries, export_entries, no_file
from .views import find_type


def find_entry(query: str, library: Library) -> Entry:
    """`name`, if it has one signature, or `name(type, type*)` in any spelling of the types."""
    parsed = re.fullmatch(
        r"\s*(?:[\w\s]+\s)?(operator[^\s(]+|[\w:]+)\s*(?:\((.*)\))?\s*", query, re.DOTALL
    )
    if not parsed:
        raise UserError(f"{query!r} is not a signature such as 'name(int*, int)'")
    name, written = parsed.groups()
    every = [*entries(library), *export_entries(library)]
    named = [entry for entry in every if entry.name == name]
    if not named:
        for other in library.peer_names:
            if other.name == name:
                raise UserError(f"{name} has no lowering in the spec. {described(other)}")
        raise UnknownNameError("function", name, (entry.name for entry in every))
    signatures = [f"{name}({entry.params})" for entry in named]
    if written is None:
        if len(named) > 1:
            raise UserError("\n  ".join([f"{name} is overloaded; choose one of", *signatures]))
        return named[0]
    for entry in named:
        if entry.params.replace(" ", "") == written.replace(" ", ""):
            return entry
    parts = written.split(",") if written.strip() not in ("", "void") else []
    shape = tuple((find_type(part.replace("*", ""), library.types), "*" in part) for part in parts)
    for entry in named:
        if entry.signature.shape == shape:
            return entry
    raise UserError(
        f"{name} has no overload ({written}){suggestion(f'{name}({written})', signatures)}"
    )


def explain(entry: Entry, machine: Machine, library: Library) -> str:
    op = entry.op_on(machine)
    if library.dropins and library.ops.get(op.name) is not op:
        if not (file := library.dropins.file_for(entry.api, machine.target)):
            return f"{entry.name}: {no_file(entry.api, machine.target)}\n"
        machine, library = file.machine, library.dropins.library
    claims = Claims(library, machine)
    status, how = claims.status(op.name)
    libraries = sorted(claims.libraries[op.name])
    lines = [
        f"{entry.returns} {entry.name}({entry.params})",
        f"  {one_line(entry.doc)}",
        f"  On {machine.target}, {machine.arch or 'baseline'}: {status}. {one_line(how)}",
        f"  Accuracy: {one_line(claims.bounds.of(op.name))}",
        f"  Needs: {one_line(', '.join(libraries)) or 'no library'}",
        f"  Tags that hold: {', '.join(sorted(machine.tags))}",
    ]
    if entry.overload:
        origin = entry.overload.entry.origin
        lines += ["", f"It calls {op.symbol}, by {origin.place()}:", *_source(origin)]
    for step in _chain(op, machine, library):
        lines += ["", f"{step.symbol} is defined by {step.origin.place()}:", *_source(step.origin)]
        lines += ["", "  Its lowerings, in order:", *_verdicts(step, machine, library)]
        if library.choices[machine.target][step.name].refusal is None:
            winner = library.choices[machine.target][step.name].winner(machine)
            c = [
                *declare.head("DVM_FUNCTION", step.symbol, step.signature, " {"),
                *winner.lines,
                "}",
            ]
            lines += ["", textwrap.indent("\n".join(c), "  ")]
    return "\n".join(lines) + "\n"


def _chain(op: Op, machine: Machine, library: Library) -> Iterator[Op]:
    """The op, then each op to which the one before merely forwards."""
    name: str | None = op.name
    while name:
        yield library.ops[name]
        choice = library.choices[machine.target][name]
        name = choice.winner(machine).claim.like if choice.refusal is None else None


def _source(origin: Origin) -> list[str]:
    """The entry as written, up to its first blank line."""
    end = origin.text.index("") if "" in origin.text else len(origin.text)
    return [f"  | {''.join(filter(str.isprintable, line))}" for line in origin.text[: min(end, 40)]]


def _verdicts(op: Op, machine: Machine, library: Library) -> Iterator[str]:
    choice = library.choices[machine.target][op.name]
    winner: Implementation | None = choice.winner(machine) if choice.refusal is None else None
    decided = False
    for implementation in op.implementations:
        failing = [tag for tag in implementation.when if tag not in machine.tags]
        if decided:
            verdict = "not reached"
        elif failing:
            verdict = f"skipped: needs {' and '.join(failing)}"
        elif implementation is winner or implementation.refusal is not None:
            decided = True
            verb = " hold" if len(implementation.when) > 1 else " holds"
            conditions = " and ".join(implementation.when)
            verdict = f"WINS: {conditions + verb if conditions else 'no condition'}"
        else:
            verdict = "skipped: it calls what the target does not support"
        bound = f" [{one_line(implementation.claim.bound)}]" if implementation.claim.bound else ""
        yield f"    {implementation.kind} {one_line(implementation.detail)}{bound}: {verdict}"
