"""compat.h: CUDA's and HIP's names and classes."""

from .. import ctext
from ..declare import in_compat
from ..functions import Overload
from ..library import Library
from ..typesys import Type
from . import overloads
from .render import commented, render


def _class(kind: Type, library: Library) -> dict[str, object]:
    converters = library.converters.items()
    return {
        "name": kind.compat_name,
        "aliases": kind.entry.compat[1:],
        "raw": kind.c_name,
        "lane": in_compat(library.types[kind.entry.lane or kind.name]),
        "constructors": [
            (in_compat(source), op.symbol)
            for (source, result), op in converters
            if result is kind and not source.is_struct
        ],
        "conversions": [
            (in_compat(result), op.symbol)
            for (source, result), op in converters
            if source is kind and not result.is_struct
        ],
    }


def _definitions(group: list[Overload], prefix: str, library: Library) -> list[str]:
    return commented(
        (o.doc, overloads.define(o, o.name, library, prefix=prefix, spell=in_compat, in_cpp=True))
        for o in group
    )


def compat_header(library: Library) -> str:
    classes = [kind for kind in library.types.by_name.values() if kind.entry.compat]
    own = [overload for overload in library.compat if not overload.libc]
    libc = [overload for overload in library.compat if overload.libc]
    last_resort = next(name for name, target in library.spec.target.items() if not target.detect)
    return render(
        "compat.h",
        scalars=[_class(kind, library) for kind in classes if not kind.entry.lane],
        pairs=[_class(kind, library) for kind in classes if kind.entry.lane],
        definitions=_definitions(own, "DVM_COMPAT", library),
        host_macro=ctext.target_macro(last_resort),
        libc_definitions=_definitions(libc, "DVM_COMPAT_LIBC", library),
        libc_names=list(dict.fromkeys(overload.name for overload in libc)),
    )
