"""Expands [[wrapper]] entries."""

import re
from collections.abc import Iterator

from ..base.problems import EntryError, Problems, UnknownNameError
from ..model.axes import Axes, Scope
from ..model.entries import WrapperEntry
from ..model.expansion import Declared
from ..model.functions import Op, Wrapper
from ..model.identifiers import check_identifier
from ..model.spec import Spec
from ..model.typesys import Type
from .cpp_signatures import parameters_in, signature_in


def expand_wrappers(
    spec: Spec, axes: Axes, declared: Declared, problems: Problems
) -> list[Wrapper]:
    found: dict[tuple[str, str], Wrapper] = {}
    for entry in spec.entries.wrapper:
        with problems.at(entry.origin):
            for wrapper in _wrappers(entry, spec, axes, declared):
                earlier = found.get((wrapper.name, wrapper.params))
                signature = f"{wrapper.name}({wrapper.params})"
                if earlier and earlier.entry.origin.built_in <= entry.origin.built_in:
                    place = earlier.entry.origin.place()
                    raise EntryError(f"duplicate signature {signature}, first defined at {place}")
                if earlier:
                    spec.shadows.add("overload", signature)
                found[wrapper.name, wrapper.params] = wrapper
    return list(found.values())


def _wrappers(entry: WrapperEntry, spec: Spec, axes: Axes, declared: Declared) -> Iterator[Wrapper]:
    ops = declared.seen_from(entry.origin)

    def callee(scope: Scope) -> Op:
        name = axes.fill(entry.op, scope)
        if name not in ops or ops[name].is_internal:
            raise UnknownNameError("exported op", name, (n for n in ops if not ops[n].is_internal))
        return ops[name]

    for scope in axes.scopes(entry):
        if entry.follows and axes.fill(entry.follows, scope) not in ops:
            continue
        sets = [
            spec.shadows.meant("group", axes.fill(s, scope), entry.origin)
            for s in entry.cases.values()
        ]
        cases = [{**scope, "CASE": term} for name in sets for term in axes.values(name)]
        chosen = [(_word(axes.fill("{CASE.value}", case)), callee(case)) for case in cases]
        chosen = chosen or [("", callee(scope))]
        for text in entry.sigs or [_signature_of(chosen[-1][1])]:
            result, parameters = signature_in(axes.fill(text, scope))
            _check_names(entry, [parameter.name for parameter in parameters], chosen[-1][1])
            yield Wrapper(
                name=_path(axes.fill(entry.name, scope), "::"),
                header=check_identifier(axes.fill(entry.header, scope)),
                template=parameters_in(axes.fill(entry.template, scope), "template"),
                result=result,
                parameters=parameters,
                ops=tuple(chosen),
                doc=axes.fill(entry.doc, scope) if entry.doc else chosen[-1][1].doc,
                guard=_word(axes.fill(entry.guard, scope)),
                through=entry.through and _path(axes.fill(entry.through, scope), r"::|\."),
                entry=entry,
            )


def _signature_of(op: Op) -> str:
    def spelled(kind: Type) -> str:
        return kind.compat_name or kind.c_name

    parameters = (
        f"{'const ' * p.const}{spelled(p.type)} {'*' * p.pointer}{p.name}"
        for p in op.signature.parameters
    )
    return f"{spelled(op.signature.result)}({', '.join(parameters)})"


def _check_names(entry: WrapperEntry, names: list[str], op: Op) -> None:
    """A misspelt parameter would silently leave the op's at 0."""
    for name in entry.cases.keys() - names:
        raise UnknownNameError("parameter", name, names)
    known = [*(p.name for p in op.signature.parameters), *entry.cases, "result", "unused"]
    for name in () if entry.through else sorted({*names, *entry.fixed} - {*known}):
        raise UnknownNameError(f"parameter of {op.symbol},", name, known)


def _word(text: str) -> str:
    if not re.fullmatch(r"\w*", text, re.ASCII):
        raise EntryError(f"{text!r} is no name or number, so it cannot enter C", text)
    return text


def _path(text: str, separator: str) -> str:
    for part in re.split(separator, text):
        check_identifier(part)
    return text
