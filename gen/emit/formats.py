"""The headers of each type whose functions stand apart, so that only its users pay for them."""

from collections import defaultdict

from ..model.functions import Generic, Overload
from ..model.library import Library
from . import overloads
from .config import with_macro
from .converters import stated_name
from .render import commented, render
from .skeletons import lookups
from .units import Layout


def _waiting(library: Library) -> dict[str, list[tuple[Generic, list[Overload]]]]:
    found = defaultdict(list)
    for generic in library.generics:
        by_group = defaultdict(list)
        for overload in generic.overloads:
            by_group[generic.waits_for(overload)].append(overload)
        for group, own in by_group.items():
            found[group].append((generic, own))
    return found


def format_headers(library: Library, layout: Layout) -> dict[str, str]:
    headers, waiting, converting = {}, _waiting(library), layout.converters
    for name, ops in library.ops_by_group.items():
        stated, own = stated_name(name, library), waiting[name]
        headers[f"format/functions/{stated}.h"] = render(
            "format_functions.h",
            name=name,
            includes=layout.includes(ops, up="../../"),
            switch=with_macro(name),
            wrappers=commented(
                each for g, some in own for each in overloads.wrappers(g, some, library)
            ),
            cpp_overloads=[overloads.cpp_overloads(g, some, library) for g, some in own],
        )
        if name in converting:
            headers[f"format/converters/{stated}.h"] = render(
                "format_converters.h",
                name=name,
                includes=layout.includes(converting[name].ops, up="../../"),
                text=converting[name].text,
            )
        # half and bfloat16 have their everyday functions in each family's own header.
        everyday = (
            op.family
            for op in library.ops.values()
            if op.type == name and library.types[name].is_struct
        )
        families = {*everyday, *(generic.family for generic, _ in own)}
        headers[f"format/{stated}.h"] = render(
            "format.h",
            name=name,
            stated=stated,
            families=sorted(each for each in families if not library.spec.family[each].apart),
            has_class=name in converting,
            is_integer=name in library.spec.ints,
            fields=library.types[name].attributes,
            **lookups(library),
        )
    return headers
