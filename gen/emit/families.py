"""The headers of the families: what each declares, and its type-generic forms."""

from ..c import ctext, declare
from ..model.functions import Op
from ..model.library import Library
from . import overloads
from .converters import stated_name
from .presence import has_macro, refusals
from .render import commented, render
from .units import Layout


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
    branches = refusals(op, library, library.choices)
    prefix = "DVM_STRUCT_FUNCTION" if _has_twin(op, library) else "DVM_FUNCTION"
    return ctext.conditional([*branches, ("", declare.head(prefix, op.symbol, op.signature, ";"))])


def _prototypes(ops: list[Op], library: Library) -> list[str]:
    return commented(((op.doc, _prototype(op, library)) for op in ops), gap="\n")


def family_headers(library: Library, layout: Layout) -> dict[str, str]:
    public = [op for op in library.ops.values() if not op.is_internal]
    headers, parts = {}, library.ops_by_group
    for family in library.families:
        generics = [generic for generic in library.generics if generic.family == family]
        here = [(g, [o for o in g.overloads if not g.waits_for(o)]) for g in generics]
        called = library.ops_behind(o for _, some in here for o in some)
        foreign = [op for op in called if op.family != family]
        own = [op for op in public if op.family == family]
        twins = [line for op in own if _has_twin(op, library) for line in _twin(op)]
        if twins:
            headers[f"by-pointer/{family}.h"] = render("by-pointer.h", family=family, lines=twins)
        headers[f"{family}.h"] = render(
            "family.h",
            family=family,
            by_pointer=bool(twins),
            doc=library.spec.family[family].doc or f"The {family} family.",
            prototypes=_prototypes(own, library),
            targets=[(ctext.target_macro(target), target) for target in library.choices],
            includes=layout.includes(foreign),
            wrappers=commented(w for g, some in here for w in overloads.wrappers(g, some, library)),
            cpp_overloads=[
                overloads.cpp_overloads(g, some, library) for g, some in here if g.chosen_by
            ],
            parts=[
                stated_name(name, library) for name, ops in parts.items() if ops[0].family == family
            ],
            features=[
                *(has_macro(op.symbol, [op], library) for op in own),
                *(has_macro(g.name, library.ops_behind(g.overloads), library) for g in generics),
            ],
            c_macros=commented(overloads.c_macros(generics)),
        )
    return headers
