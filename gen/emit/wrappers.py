"""The headers in wrappers/, which hold the functions of the vendors' other headers."""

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
        elif not wanted.type.is_struct:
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


def _statements(wrapper: Wrapper) -> list[str]:
    entry = wrapper.entry
    if entry.through:
        constants = ", ".join(each.split()[1] for each in entry.template.split(", ") if each)
        names = [parameter.name for parameter in wrapper.parameters]
        callee = "return " * (wrapper.result != "void") + wrapper.through
        return ctext.call(callee + f"<{constants}>" * bool(constants), names, ";", indent="  ")
    *chosen, (_, otherwise) = wrapper.ops
    lines = []
    for value, op in chosen:
        lines.append(f"  if ({next(iter(entry.cases))} == {value}) {{")
        lines += [*ctext.call(*_call(wrapper, op), indent="    "), "  }"]
    return lines + ctext.call(*_call(wrapper, otherwise), indent="  ")


def _head(wrapper: Wrapper, prefix: str, tail: str) -> list[str]:
    used = {"result", *(p.name for op in wrapper.needed for p in op.signature.parameters)}
    used |= {*wrapper.entry.cases} if wrapper.ops[1:] else set()

    def written(parameter: CppParameter) -> str:
        is_used = parameter.name in used or wrapper.entry.through
        text = declare.named(parameter.type, parameter.name) if is_used else parameter.type
        return f"{text} = {parameter.default}" if parameter.default else text

    template = [f"template <{wrapper.entry.template}>"] * bool(wrapper.entry.template)
    start = f"{prefix} {declare.named(wrapper.result, wrapper.name)}"
    return template + ctext.call(start, [*map(written, wrapper.parameters)] or ["void"], tail)


def _definition(wrapper: Wrapper, library: Library) -> list[str]:
    """A template is refused where it is used, and a plain function only if its call stays."""
    entry, branches = wrapper.entry, []
    where = "__device__" if entry.libc else "DVM_HOST_DEVICE"
    for condition, message in (
        [] if entry.through else refusals_of(wrapper.name, wrapper.needed, library)
    ):
        why = ctext.string(message)
        refusal = f"DVM_REFUSED_IF_{'USED' if entry.template else 'CALLED'}({why})"
        head = _head(wrapper, where, ";")
        head.insert(bool(entry.template), refusal)
        branches.append((condition, head))
    head = _head(wrapper, "DVM_COMPAT_LIBC" if entry.libc else "DVM_WRAPPER", " {")
    return ctext.conditional([*branches, ("", [*head, *_statements(wrapper), "}"])])


def _header(header: str, wrappers: Iterable[Wrapper], library: Library, layout: Layout) -> str:
    named = defaultdict(list)
    for wrapper in wrappers:
        named[wrapper.name].append(wrapper)
    functions = []
    for name, own in named.items():
        paragraphs = commented((each.doc, _definition(each, library)) for each in own)
        has = has_macro(name, (op for each in own for op in each.needed), library)
        text = unless_withheld(name, "\n\n".join(paragraphs) + f"\n{has}")
        functions.append(f"#ifdef {own[0].guard}\n{text}\n#endif" if own[0].guard else text)
    ops = [op for own in named.values() for wrapper in own for op in wrapper.needed]
    return render(
        "wrappers.h", name=header, includes=layout.includes(ops, "../"), functions=functions
    )


def wrapper_headers(library: Library, layout: Layout) -> dict[str, str]:
    by_header = defaultdict(list)
    for wrapper in library.wrappers:
        by_header[wrapper.header].append(wrapper)
    return {
        f"wrappers/{name}.h": _header(name, own, library, layout) for name, own in by_header.items()
    }
