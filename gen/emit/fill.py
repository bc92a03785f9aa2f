"""fill.h: the functions of compat.h, for the calls that a vendor's headers refuse."""

from collections.abc import Mapping, Sequence
from itertools import chain

from ..c import ctext
from ..c.declare import in_compat, result_and_name, type_of
from ..model.functions import Overload
from ..model.library import Library
from ..model.typesys import Type
from ..model.weakness import contested
from .classes import class_converters, cpp_types, with_classes
from .compat import definitions, feature_macros
from .fillable import fillable
from .overloads import by_name
from .presence import unless_withheld
from .render import render
from .units import Layout
from .yielding import weak_in_fill


def _weak_fillers(overload: Overload, named: Sequence[Overload], library: Library) -> list[str]:
    """The macros of filling.h, with one for each argument that a call may leave out."""

    def spelled(kind: Type) -> str:
        return "dvm_fill::own::" * kind.is_struct + in_compat(kind)

    signature, choices = overload.signature, contested(overload, named)
    result = result_and_name(signature, "", spelled).strip()
    kinds = [
        f"dvm_fill::only<{type_of(p, spelled)}>" if p.name in choices else type_of(p, spelled)
        for p in signature.parameters
    ]
    lines = [
        line
        for count in range(len(kinds) - len(overload.defaults), len(kinds) + 1)
        for line in ctext.call(f"DVM_FILL_{count}", [result, overload.name, *kinds[:count]])
    ]
    row = library.peer_row(overload)
    tests = ["!DVM_BESIDE_CUDA_13"] * (row.get("cuda") == "yes" and not row["cuda_from"])
    tests += map(ctext.feature_macro, overload.needs)
    return ctext.conditional([(" && ".join(tests), lines)])


def _section(
    names: Mapping[str, list[Overload]], library: Library, layout: Layout
) -> dict[str, object]:
    def weak_lines(named: list[Overload]) -> list[str]:
        weak = weak_in_fill(named, library)
        return [line for each in weak for line in _weak_fillers(each, named, library)]

    return {
        "weak": [
            unless_withheld(name, "\n".join([f"DVM_FILL_SOON({name})", *lines]))
            for name, named in names.items()
            if (lines := weak_lines(named))
        ],
        "includes": layout.includes_for(chain(*names.values())),
        "definitions": [definitions(each, "DVM_FILL_OWN", library) for each in names.values()],
        "fillers": [unless_withheld(name, f"DVM_FILL({name})") for name in names],
    }


def fill_header(library: Library, layout: Layout) -> str:
    beside_any, beside_others = fillable(library)
    wanted = chain(*beside_any.values(), *beside_others.values())
    used = {kind for overload in wanted for kind in overload.signature.types}
    classes = with_classes(library)
    return render(
        "fill.h",
        **cpp_types(library, classes),
        class_includes=layout.includes(class_converters(library)),
        vendors=[
            {"own": kind.compat_name, "cuda": kind.entry.vendors[0], "hip": kind.entry.vendors[-1]}
            for kind in classes
            if kind.entry.vendors
        ],
        used_vectors=sorted(kind.name for kind in used if kind.is_vector),
        beside_any=_section(beside_any, library, layout),
        beside_others=_section(beside_others, library, layout),
        features=feature_macros(library, by_name(library.compat)),
    )
