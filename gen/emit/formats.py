"""A header for each number format, with its functions and, in C++, its class."""

from ..model.library import Library
from .render import render
from .skeletons import lookups
from .units import Layout


def format_headers(library: Library, layout: Layout) -> dict[str, str]:
    """One that an overlay's type shadows keeps its path, by which the redirects include it."""
    formats, headers = library.spec.floats, {}
    involved = {
        op: layout.groups.each(op.signature.types) & formats.keys()
        for op in library.ops.values()
        if op.origin.built_in and not op.is_internal
    }
    for name, entry in formats.items():
        own = [op for op, groups in involved.items() if groups == {name}]
        if not (own := [op for op in own if op.family == own[0].family]):
            continue
        stated = name.removeprefix("built_in_")
        stated = name if stated in formats else stated
        classes = library.types[name].entry.classes
        headers[f"format/{stated}.h"] = render(
            "format.h",
            name=name,
            stated=stated,
            includes=layout.includes(own, up="../"),
            counts=sorted(set(entry.packed)),
            **lookups(library),
            has_arithmetic=any(each.endswith("arithmetic_format") for each in classes),
        )
    return headers
