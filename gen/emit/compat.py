"""compat.h: CUDA's and HIP's names and classes."""

from collections import defaultdict
from collections.abc import Iterable

from ..c import ctext
from ..c.declare import in_compat
from ..model.functions import Overload
from ..model.library import Library
from ..model.typesys import Type
from . import overloads
from .classes import cpp_types
from .presence import has_macro, unless_withheld
from .render import commented, render

_ASSIGNING = ("operator+", "operator-", "operator*", "operator/")
# A template loses to a plain function of the same signature, whichever is declared first.
_YIELDING = "template <class = void> "


def by_name(group: Iterable[Overload]) -> dict[str, list[Overload]]:
    """The overloads of each function. Operators are left out."""
    named = defaultdict(list)
    for overload in group:
        if overload.name.isidentifier():
            named[overload.name].append(overload)
    return named


def definitions(group: Iterable[Overload], prefix: str, library: Library) -> str:
    found = []
    for o in group:
        lines = overloads.define(o, o.name, library, prefix=prefix, spell=in_compat, in_cpp=True)
        found.append((o.doc, lines))
        if o.entry.promotes:
            found.append((o.doc, overloads.promoting(o, prefix.removeprefix(_YIELDING), in_compat)))
    return "\n\n".join(commented(found))


def feature_macros(library: Library) -> list[str]:
    return [
        unless_withheld(name, has_macro(name, library.ops_behind(named), library))
        for name, named in by_name(library.compat).items()
    ]


def _operators(kind: Type, library: Library) -> dict[str, object]:
    """`a += b` follows from each `a + b` of one class, and so on. `one` is what `++` adds."""
    own = [o for o in library.compat if not o.name.isidentifier() and _owner(o) is kind]
    signs = [
        o.name.removeprefix("operator")
        for o in own
        if o.name in _ASSIGNING and o.signature.types == (kind,) * 3
    ]
    lane = kind.scalar
    makers = [
        op for (source, to), op in library.converters.items() if to is lane and source.entry.c
    ]
    one = f"{makers[0].symbol}(1)" if makers else ""
    return {
        "type": in_compat(kind),
        "offered": ctext.none_defined(kind.entry.no_operators) or "1",
        "definitions": definitions(own, "DVM_COMPAT", library),
        "assignments": signs,
        "steps": [sign for sign in signs if sign in "+-" and one],
        "unary": [sign for sign in signs if sign == "+"],
        "one": f"{in_compat(kind)}({one}, {one})" if kind.lane else one,
    }


def _owner(operator: Overload) -> Type:
    """The type whose switches withhold an operator."""
    kinds = [kind for kind, _ in operator.signature.shape]
    return next((kind for kind in kinds if kind.is_struct), operator.signature.result)


def compat_header(library: Library) -> str:
    def functions(group: Iterable[Overload], prefix: str) -> list[str]:
        return [
            unless_withheld(name, definitions(named, prefix, library))
            for name, named in by_name(group).items()
        ]

    libc = [overload for overload in library.compat if overload.entry.libc]
    owners = dict.fromkeys(_owner(o) for o in library.compat if not o.name.isidentifier())
    maybe = [overload for overload in libc if overload.entry.libc == "maybe"]
    return render(
        "compat.h",
        **cpp_types(library),
        preludes=[file.text for files in library.compat_preludes.values() for file in files],
        functions=functions((o for o in library.compat if not o.entry.libc), "DVM_COMPAT"),
        operators=[_operators(kind, library) for kind in owners],
        libc_functions=[
            unless_withheld(
                name,
                f"{definitions(named, 'DVM_COMPAT_LIBC', library)}\n\n"
                f"namespace std {{ using ::{name}; }}",
            )
            for name, named in by_name(libc).items()
        ],
        host_functions=functions(maybe, f"{_YIELDING}DVM_COMPAT_HOST"),
        features=feature_macros(library),
    )
