"""The `body` lowering: a C function becomes one op's statements, by swapping whole identifiers."""

import re
from dataclasses import replace
from functools import cache

from ..base.problems import EntryError, UnknownNameError
from ..c import declare
from ..model.axes import PLACEHOLDER, Axes, Scope
from ..model.functions import Claim
from ..model.spec import Body
from ..model.typesys import Signature
from .job import EXTERN_PREFIX, Code, Job


def body(job: Job) -> Code:
    spec, axes = job.row.spec, job.row.expansion.axes
    source = spec.body(job.detail, job.row.origin)
    bound = {name: axes.term(job.fill(text)) for name, text in job.row.lowering.bind.items()}
    if job.row.origin.built_in and spec.shadows.names:
        source = replace(
            source,
            prototype=[*map(spec.shadows.in_c, source.prototype)],
            inside=[*map(spec.shadows.in_c, source.inside)],
        )
    lines, called = _instantiate(source, job.op.signature, {**job.scope, **bound}, axes)
    for _, prelude in spec.preludes[job.op.family]:
        if prelude.built_in >= job.row.origin.built_in:
            called = [name for name in called if name not in prelude.functions]
    ops = [job.callee(name.removeprefix("dvm_")) for name in called if EXTERN_PREFIX not in name]
    return Code(lines, Claim(source.summary, native=False), [op.name for op in ops], source.start)


def _instantiate(
    body: Body, signature: Signature, scope: Scope, axes: Axes
) -> tuple[list[str], list[str]]:
    """The body's lines for one op, and the dvm_* functions that they call."""
    try:
        prototype = _swap(body.prototype, scope, axes)
        inside = _swap(body.inside, scope, axes)
    except UnknownNameError as error:
        raise EntryError(f"{body.name}: {error}", body.name) from None
    wanted = (
        f"{declare.result_and_name(signature, 'FN')}({', '.join(declare.parameters(signature))})"
    )
    if _words("".join(prototype)) != _words(wanted):
        found = " ".join("".join(prototype).split())
        raise EntryError(f"{body.name} defines '{found}', but the op is '{wanted}'", body.name)
    calls = [
        inside[index]
        for index in range(1, len(inside), 2)
        if inside[index].startswith("dvm_") and inside[index + 1].lstrip().startswith("(")
    ]
    return "".join(inside).split("\n"), list(dict.fromkeys(calls))


@cache
def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\S", text)


def _swap(tokens: list[str], scope: Scope, axes: Axes) -> list[str]:
    swapped = tokens.copy()
    for index in range(1, len(tokens), 2):
        token = tokens[index]
        if token[0] == '"':
            swapped[index] = PLACEHOLDER.sub(lambda found: _word(found[1], scope, axes), token)
        elif token.startswith("dvm_"):
            parts = (
                _word(part, scope, axes) if part[:1].isupper() else part
                for part in token.split("_")
            )
            swapped[index] = "_".join(parts)
        elif token[0].isupper():
            axis, _, attribute = token.partition("_")
            # A lone capital is an axis that the spec forgot, far more often than a name in C.
            if len(token) == 1 or (axis in scope and (not attribute or attribute.islower())):
                path = f"{axis}.{attribute}" if attribute else axis
                kind = axes.resolve(path, scope).type
                swapped[index] = kind.c_name if kind else _word(path, scope, axes)
    return swapped


def _word(path: str, scope: Scope, axes: Axes) -> str:
    """A value from the spec, which may be a name or a number in C but never a statement."""
    word = axes.resolve(path, scope).name
    if not re.fullmatch(r"-?[\w.]*", word, re.ASCII):
        raise EntryError(f"{path} is {word!r}, but only a name or a number can enter C", word)
    return word
