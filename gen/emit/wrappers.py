"""The headers in wrappers/, which hold the functions of the vendors' other headers."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..c import ctext, declare
from ..model.functions import CppParameter, Op, Wrapper
from ..model.library import Library
from ..model.typesys import Type
from .presence import has_macro, refusals_of, unless_withheld
from .render import commented, render
from .units import Layout


def _is_spelled(kind: Type, spelling: str) -> bool:
    return not kind.is_struct and spelling in (kind.c_name, kind.compat_name)


def _call(wrapper: Wrapper, op: Op) -> tuple[str, list[str], str]:
    """What goes before the arguments, those, and what follows them."""
    given = {parameter.name: parameter.type for parameter in wrapper.parameters}
    arguments = []
    for wanted in op.signature.parameters:
        if wanted.name not in given:
            arguments.append(wrapper.entry.fixed.get(wanted.name, "0"))
        elif wanted.pointer or _is_spelled(wanted.type, given[wanted.name]):
            arguments.append(wanted.name)
        elif not (wanted.type.is_struct or given[wanted.name].endswith("&")):
            arguments.append(f"({wanted.type.c_name}){wanted.name}")
        else:
            arguments.append(f"DVM_AS({wanted.type.c_name}, {wanted.name})")
    result = given["result"].removesuffix(" *") if "result" in given else wrapper.result
    verb = "*result = " if "result" in given else "return "
    if op.signature.returns_pointer or _is_spelled(op.signature.result, result):
        return f"{verb}{op.symbol}", arguments, ";"
    if not op.signature.result.is_struct:
        return f"{verb}({result}){op.symbol}", arguments, ";"
    return f"{verb}DVM_AS({result}, {op.symbol}", arguments, ");"


def _passed_on(wrapper: Wrapper) -> list[str]:
    """The call of `through`, which gets those template arguments that it cannot deduce."""

    def forwarded(parameter: CppParameter) -> str:
        kind = parameter.type.removesuffix("...")
        value = f"static_cast<{kind}>({parameter.name})" if "&&" in kind else parameter.name
        return value + parameter.type.removeprefix(kind)

    deduced = re.findall(r"\w+", wrapper.params)
    explicit = ", ".join(each.name for each in wrapper.template if each.name not in deduced)
    left_out = ("unused", wrapper.through.partition(".")[0])
    arguments = [forwarded(each) for each in wrapper.parameters if each.name not in left_out]
    callee = "return " * (wrapper.result != "void") + wrapper.through
    return ctext.call(callee + f"<{explicit}>" * bool(explicit), arguments, ";", indent="  ")


def _statements(wrapper: Wrapper) -> list[str]:
    entry = wrapper.entry
    if entry.through:
        return _passed_on(wrapper)
    *chosen, (_, otherwise) = wrapper.ops
    lines = []
    for value, op in chosen:
        lines.append(f"  if ({next(iter(entry.cases))} == {value}) {{")
        lines += [*ctext.call(*_call(wrapper, op), indent="    "), "  }"]
    return lines + ctext.call(*_call(wrapper, otherwise), indent="  ")


def _written(parameter: CppParameter, is_named: bool = True) -> str:
    space = " " * (not parameter.type.endswith(("*", "&", "&...")))
    text = parameter.type + (space + parameter.name) * is_named
    return f"{text} = {parameter.default}" if parameter.default else text


def _head(wrapper: Wrapper, prefix: str, tail: str) -> list[str]:
    used = {"result", *(p.name for op in wrapper.needed for p in op.signature.parameters)}
    used |= {*wrapper.entry.cases} if wrapper.ops[1:] else set()
    used |= {p.name for p in wrapper.parameters if wrapper.through} - {"unused"}
    parameters = [_written(each, each.name in used) for each in wrapper.parameters]
    if wrapper.entry.together:
        parameters[-1:] = [f"{parameters[-1]} DVM_AND_CALLER" if parameters else "DVM_CALLER"]
    template = [f"template <{', '.join(map(_written, wrapper.template))}>"] * bool(wrapper.template)
    start = f"{prefix} {declare.named(wrapper.result, wrapper.name.rpartition('::')[2])}"
    return template + ctext.call(start, parameters or ["void"], tail)


def _definition(wrapper: Wrapper, library: Library) -> list[str]:
    """A template is refused where it is used, and a plain function only if its call stays."""
    entry, branches = wrapper.entry, []
    where = "__device__" if entry.libc else "DVM_HOST_DEVICE"
    for condition, message in (
        [] if entry.through else refusals_of(wrapper.name, wrapper.needed, library)
    ):
        why = ctext.string(message)
        refusal = f"DVM_REFUSED_IF_{'USED' if wrapper.template else 'CALLED'}({why})"
        head = _head(wrapper, where, ";")
        head.insert(bool(wrapper.template), refusal)
        branches.append((condition, head))
    head = _head(wrapper, "DVM_COMPAT_LIBC" if entry.libc else "DVM_WRAPPER", " {")
    return ctext.conditional([*branches, ("", [*head, *_statements(wrapper), "}"])])


def _header(header: str, wrappers: Iterable[Wrapper], library: Library, layout: Layout) -> str:
    named = defaultdict(list)
    for wrapper in wrappers:
        named[wrapper.name].append(wrapper)
    namespaces = defaultdict(list)
    for name, own in named.items():
        word = name.replace("::", "_")
        paragraphs = commented((each.doc, _definition(each, library)) for each in own)
        has = has_macro(word, (op for each in own for op in each.needed), library)
        text = unless_withheld(word, "\n\n".join(paragraphs) + f"\n{has}")
        text = f"#ifdef {own[0].guard}\n{text}\n#endif" if own[0].guard else text
        namespaces[tuple(name.split("::")[:-1])].append(text)
    ops = [op for own in named.values() for wrapper in own for op in wrapper.needed]
    return render(
        "wrappers.h", name=header, includes=layout.includes(ops, "../"), namespaces=namespaces
    )


def wrapper_headers(library: Library, layout: Layout) -> dict[str, str]:
    by_header = defaultdict(list)
    for wrapper in library.wrappers:
        by_header[wrapper.header].append(wrapper)
    return {
        f"wrappers/{name}.h": _header(name, own, library, layout) for name, own in by_header.items()
    }
