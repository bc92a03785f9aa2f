"""The C++ types that compat.h and fill.h share: vectors, and a class for each struct."""

from ..c import ctext
from ..c.declare import in_compat
from ..model.functions import Op
from ..model.library import Library
from ..model.typesys import Type
from .config import vector_struct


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
            if (op := library.converters.get((kind, fixed))) and not op.is_internal:
                members.append(f"operator {name}() const {{ return ({name}){op.symbol}(*this); }}")
            if members:
                branches.append(
                    (ctext.all_features(needs), [f"  DVM_HOST_DEVICE {m}" for m in members])
                )
        lines += ctext.conditional(branches) if branches else []
    return lines


def _class(kind: Type, library: Library) -> dict[str, object]:
    lane = kind.scalar
    of_vendors = [k for k in with_classes(library) if k.entry.vendors and not k.lane]
    wider = library.types.by_name.get(kind.entry.hip_widens_to or "")
    widen = wider and library.converters.get((lane, wider.scalar))
    return {
        "others": [
            other.compat_name for other in of_vendors if kind in of_vendors and other is not kind
        ],
        "converts": ctext.none_defined(kind.entry.no_conversions) or "1",
        "hip_data": lane.entry.hip_data,
        "hip_widens": wider and widen and {"type": wider.name, "op": widen.symbol},
        "name": kind.compat_name,
        "aliases": [name for name in kind.entry.compat[1:] if name not in kind.entry.vendors[1:]],
        "hip_names": [name for name in kind.entry.compat[1:] if name in kind.entry.vendors[1:]],
        "raw": kind.c_name,
        "lane": in_compat(lane),
        "storage": library.types[lane.entry.storage or ""].c_name,
        "members": _members(kind, library),
    }


def _vector(kind: Type, library: Library) -> dict[str, str]:
    lane = in_compat(kind.scalar)
    parameters = ", ".join(f"{lane} {member}" for member in kind.lanes)
    return vector_struct(kind, kind.name, lane) | {"parameters": parameters}


def with_classes(library: Library) -> list[Type]:
    every = library.types.by_name.values()
    return [kind for kind in every if kind.is_struct and kind.compat_name and not kind.is_vector]


def class_converters(library: Library) -> list[Op]:
    """The ops that the classes' constructors and conversions call."""
    classes = {*with_classes(library)}
    return [
        op
        for pair, op in library.converters.items()
        if {*pair} & classes and not (op.is_internal or all(kind.is_struct for kind in pair))
    ]


def cpp_types(library: Library, classes: list[Type]) -> dict[str, object]:
    """What classes.jinja shows."""
    return {
        "vectors": [_vector(t, library) for t in library.types.by_name.values() if t.is_vector],
        "scalars": [_class(kind, library) for kind in classes if not kind.lane],
        "pairs": [_class(kind, library) for kind in classes if kind.lane],
    }
