"""The headers of the families: what each declares, and its definitions for each target."""

from ..c import ctext, declare
from ..model.functions import Op
from ..model.library import Library
from . import overloads
from .presence import has_macro, refused_on
from .render import commented, render


def _has_twin(op: Op, library: Library) -> bool:
    """Whether the bitcode also has the op with its result by pointer; by-pointer.h says why."""
    signature = op.signature
    returns_struct = signature.result.is_struct and not signature.returns_pointer
    return returns_struct and bool(signature.parameters) and op.name not in library.refused


def _twin(op: Op) -> list[str]:
    parameters = ", ".join(declare.parameters(op.signature))
    arguments = ", ".join(parameter.name for parameter in op.signature.parameters)
    words = [op.signature.result.c_name, op.name, f"({parameters})", f"({arguments})"]
    return ctext.call("DVM_BY_POINTER", words, "")


def _prototype(op: Op, library: Library) -> list[str]:
    branches = [
        (
            refused_on(target, library),
            declare.refused(
                op.symbol, op.signature, f"{op.symbol} is unsupported on {target}: {why}"
            ),
        )
        for target, choices in library.choices.items()
        if (why := choices[op.name].refusal) is not None
    ]
    hosts = (choices for t, choices in library.choices.items() if library.spec.target[t].is_host)
    if any(choices[op.name].refusal is not None for choices in hosts):
        branches.append(("DVM_HOST_PASS", declare.head("DVM_DEVICE", op.symbol, op.signature, ";")))
    prefix = "DVM_STRUCT_FUNCTION" if _has_twin(op, library) else "DVM_FUNCTION"
    return ctext.conditional([*branches, ("", declare.head(prefix, op.symbol, op.signature, ";"))])


def _prototypes(ops: list[Op], library: Library) -> list[str]:
    return commented(((op.doc, _prototype(op, library)) for op in ops), gap="\n")


def definition(op: Op, library: Library, target: str) -> list[str]:
    """The op as the target's header defines it."""
    branches = [
        (ctext.all_features(needs), implementation.lines)
        for needs, implementation in library.choices[target][op.name].branches
    ]
    internal = "DVM_INLINE" if op.inline else "DVM_OUT_OF_LINE"
    prefix = internal if op.is_internal else "DVM_FUNCTION"
    return [*declare.head(prefix, op.symbol, op.signature, " {"), *ctext.conditional(branches), "}"]


def family_headers(library: Library) -> dict[str, str]:
    public = [op for op in library.ops.values() if not op.is_internal]
    headers = {}
    for family in library.families:
        generics = [generic for generic in library.generics if generic.family == family]
        called = library.ops_behind(o for generic in generics for o in generic.overloads)
        own = [op for op in public if op.family == family]
        twins = [line for op in own if _has_twin(op, library) for line in _twin(op)]
        if twins:
            headers[f"by-pointer/{family}.h"] = render("by-pointer.h", family=family, lines=twins)
        headers[f"{family}.h"] = render(
            "family.h",
            family=family,
            by_pointer=bool(twins),
            doc=library.spec.family[family].doc or f"The {family} family.",
            refusable=_prototypes([op for op in own if op.name in library.refused], library),
            prototypes=_prototypes([op for op in own if op.name not in library.refused], library),
            targets=[(ctext.target_macro(target), target) for target in library.choices],
            includes=sorted({op.family for op in called} - {family}),
            wrappers=commented(overloads.wrappers(generics, library)),
            cpp_overloads=commented(overloads.cpp_overloads(generics, library)),
            features=[
                *(has_macro(op.symbol, [op], library) for op in own),
                *(has_macro(g.name, library.ops_behind(g.overloads), library) for g in generics),
            ],
            c_macros=commented(overloads.c_macros(generics)),
        )
    return headers


def target_headers(library: Library, target: str) -> dict[str, str]:
    choices = library.choices[target]
    public = (name for name, op in library.ops.items() if not op.is_internal)
    needed = {name for name in library.closure(public, [target]) if choices[name].refusal is None}
    headers = {}
    for family in library.families:
        own = [name for name, op in library.ops.items() if op.family == family and name in needed]
        ops = [
            op
            for name in library.closure(own, [target])
            if (op := library.ops[name]).family == family
        ]
        called = {library.ops[name].family for op in ops for name in choices[op.name].calls}
        headers[f"{target}/{family}.h"] = render(
            "target_family.h",
            family=family,
            target=target,
            target_macro=ctext.target_macro(target),
            doc=library.spec.family[family].doc or f"The {family} family.",
            includes=sorted(called - {family}),
            preludes=library.preludes.get((family, target), []),
            definitions=commented((op.doc, definition(op, library, target)) for op in ops),
        )
    return {name: ctext.without_hex_floats(text) for name, text in headers.items()}
