"""compat.h: CUDA's and HIP's names and classes."""

from .. import ctext
from ..declare import in_compat
from ..functions import Overload
from ..library import Library
from ..typesys import Type
from . import overloads
from .config import vector_struct
from .render import commented, render

_ASSIGNING = ("operator+", "operator-", "operator*", "operator/")
# A template loses to a plain function of the same signature, whichever is declared first.
_YIELDING = "template <class = void> "


def _members(kind: Type, library: Library) -> list[str]:
    """A constructor from, and a conversion to, each built-in type for which an op converts."""
    lines = []
    for other in library.types.by_name.values():
        if other.is_struct or other.is_void or other.entry.typedef_of:
            continue
        branches = []
        for needs in [*([feature] for feature in other.entry.same_as_when), []]:
            fixed, name, members = library.types[other.fixed(needs)], in_compat(other), []
            if op := library.converters.get((fixed, kind)):
                members.append(f"{in_compat(kind)}({name} x) : {kind.c_name}({op.symbol}(x)) {{}}")
            if op := library.converters.get((kind, fixed)):
                members.append(f"operator {name}() const {{ return ({name}){op.symbol}(*this); }}")
            if members:
                branches.append(
                    (ctext.all_features(needs), [f"  DVM_HOST_DEVICE {m}" for m in members])
                )
        lines += ctext.conditional(branches) if branches else []
    return lines


def _class(kind: Type, library: Library) -> dict[str, object]:
    return {
        "name": kind.compat_name,
        "aliases": kind.entry.compat[1:],
        "raw": kind.c_name,
        "lane": in_compat(library.types[kind.entry.lane or kind.name]),
        "members": _members(kind, library),
    }


def _vector(kind: Type, library: Library) -> dict[str, str]:
    lane = in_compat(library.types[kind.entry.lane or ""])
    parameters = ", ".join(f"{lane} {member}" for member in kind.lanes)
    return vector_struct(kind, kind.name, lane) | {"parameters": parameters}


def _assignments(library: Library) -> list[dict[str, str]]:
    """`a += b` follows from each `a + b` of one class, and so on. `one` is what `++` adds."""
    found = []
    for overload in library.compat:
        kind = overload.signature.result
        if overload.name in _ASSIGNING and overload.signature.types == (kind,) * 3:
            one = f"{in_compat(library.types[kind.entry.lane or kind.name])}(1.0F)"
            found.append(
                {
                    "type": in_compat(kind),
                    "operator": overload.name.removeprefix("operator"),
                    "one": f"{in_compat(kind)}({one}, {one})" if kind.entry.lane else one,
                }
            )
    return found


def _definitions(group: list[Overload], prefix: str, library: Library) -> list[str]:
    definitions = []
    for o in group:
        lines = overloads.define(o, o.name, library, prefix=prefix, spell=in_compat, in_cpp=True)
        definitions.append((o.doc, lines))
        if o.entry.promotes:
            template = prefix.removeprefix(_YIELDING)
            definitions.append((o.doc, overloads.promoting(o, template, in_compat)))
    return commented(definitions)


def compat_header(library: Library) -> str:
    classes = [
        kind for kind in library.types.by_name.values() if kind.is_struct and kind.compat_name
    ]
    vectors = [kind for kind in classes if kind.count]
    classes = [kind for kind in classes if not kind.count]
    own = [overload for overload in library.compat if not overload.entry.libc]
    libc = [overload for overload in library.compat if overload.entry.libc]
    maybe = [overload for overload in libc if overload.entry.libc == "maybe"]
    assignments = _assignments(library)
    last_resort = next(name for name, target in library.spec.target.items() if not target.detect)
    return render(
        "compat.h",
        scalars=[_class(kind, library) for kind in classes if not kind.entry.lane],
        pairs=[_class(kind, library) for kind in classes if kind.entry.lane],
        vectors=[_vector(kind, library) for kind in vectors],
        preludes=[text for texts in library.compat_preludes.values() for text in texts],
        definitions=_definitions(own, "DVM_COMPAT", library),
        assignments=assignments,
        steps=[each for each in assignments if each["operator"] in "+-"],
        unary_plus=[each["type"] for each in assignments if each["operator"] == "+"],
        host_macro=ctext.target_macro(last_resort),
        libc_definitions=_definitions(libc, "DVM_COMPAT_LIBC", library),
        host_definitions=_definitions(maybe, f"{_YIELDING}DVM_COMPAT_HOST", library),
        libc_names=list(dict.fromkeys(overload.name for overload in libc)),
    )
