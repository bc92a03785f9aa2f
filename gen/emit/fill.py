"""fill.h: the functions of compat.h, for the calls that a vendor's headers refuse."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, filterfalse

from ..model.functions import Overload
from ..model.library import Library
from .classes import class_converters, cpp_types, with_classes
from .compat import definitions, feature_macros
from .fillable import fillable
from .overloads import by_name
from .presence import unless_withheld
from .render import render
from .units import Layout, families_of


def _filler(name: str, named: Sequence[Overload]) -> str:
    """The macros of filling.h. A cell's overloads take a pointer, and then values of its type."""
    shapes = [overload.signature.shape for overload in named]
    if not all(
        0 < len(shape) <= 3 and shape[0][1] and {*shape[1:]} <= {(shape[0][0], False)}
        for shape in shapes
    ):
        return f"DVM_FILL({name})"
    counts = sorted({len(shape) - 1 for shape in shapes})
    return "\n".join(
        [f"DVM_FILL_NAME({name})", *(f"DVM_FILL_CELL_AND_{n}({name})" for n in counts)]
    )


def _section(
    names: Mapping[str, list[Overload]], library: Library, layout: Layout
) -> dict[str, object]:
    def has_class(overload: Overload) -> bool:
        return bool(layout.groups.of(overload.signature.types))

    def part(overloads: Iterable[Overload], filled: Iterable[str]) -> dict[str, object]:
        named = by_name(overloads)
        return {
            "includes": layout.includes_for(chain(*named.values())),
            "definitions": [definitions(each, "DVM_FILL_OWN", library) for each in named.values()],
            "fillers": [unless_withheld(name, _filler(name, names[name])) for name in filled],
        }

    every = [*chain(*names.values())]
    plain = by_name(filterfalse(has_class, every))
    return {
        "c_api": families_of(library.ops_behind(every)),
        "plain": part(filterfalse(has_class, every), plain),
        "classes": part(filter(has_class, every), (name for name in names if name not in plain)),
    }


def fill_header(library: Library, layout: Layout) -> str:
    beside_any, beside_others = fillable(library)
    wanted = chain(*beside_any.values(), *beside_others.values())
    used = {kind for overload in wanted for kind in overload.signature.types}
    classes = with_classes(library)
    converters = [op for pair, op in library.converters.items() if {*pair} & {*classes}]
    return render(
        "fill.h",
        **cpp_types(library, classes),
        class_api=families_of(converters),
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
