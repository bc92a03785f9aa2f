"""The overloads through which C++ classes convert to and from a row's type."""

import re
from typing import NamedTuple

from ..model.functions import Op
from ..model.library import Library
from .render import render
from .skeletons import lookups


class Converters(NamedTuple):
    text: str
    ops: list[Op]


def stated_name(name: str, library: Library) -> str:
    """One that an overlay's type shadows keeps its paths, by which the redirects include it."""
    stated = name.removeprefix("built_in_")
    is_row = stated in library.spec.floats or stated in library.spec.ints
    return name if is_row else stated


def converters(library: Library) -> dict[str, Converters]:
    """For each row whose conversions the library has."""
    found, asked = {}, lookups(library)
    for name, row in (library.spec.floats | library.spec.ints).items():
        is_integer, kind = name in library.spec.ints, library.types[name]
        counts = [n for n in (2, 4) if {2, n} <= {*row.packed} and kind.family and not is_integer]
        text = render(
            "converters",
            name=name,
            stated=stated_name(name, library),
            is_integer=is_integer,
            counts=counts,
            **asked,
        )
        called = dict.fromkeys(re.findall(r"\bdvm_(?!impl_)(\w+)\(", text))
        if all(each in library.ops for each in called):
            found[name] = Converters(text, [library.ops[each] for each in called])
    return found
