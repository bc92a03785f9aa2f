"""compat.h: CUDA's and HIP's names and classes."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from ..c import ctext
from ..c.declare import in_compat
from ..model.functions import Overload
from ..model.library import Library
from ..model.spec import Pasted
from ..model.typesys import Type
from . import overloads, yielding
from .classes import class_converters, cpp_types, with_classes
from .overloads import by_name
from .presence import has_macro, unless_withheld
from .render import commented, render
from .units import Groups, Layout, group_name
from .yielding import Yielding

_ASSIGNING = ("operator+", "operator-", "operator*", "operator/")
# A template loses to a plain function of the same signature, whichever is declared first.
_WEAKER = "template <class = void> "


def definitions(
    group: Iterable[Overload],
    prefix: str,
    library: Library,
    forms: Mapping[Overload, Yielding] | None = None,
) -> str:
    found = []
    for o in group:
        form = forms[o] if forms else Yielding()
        lines = overloads.define(
            o, o.name, library, prefix=prefix, spell=in_compat, in_cpp=True, yielding=form
        )
        found.append((o.doc, lines))
        if o.promotes:
            found.append((o.doc, overloads.promoting(o, prefix.removeprefix(_WEAKER), in_compat)))
    return "\n\n".join(commented(found))


def feature_macros(library: Library, names: Container[str]) -> list[str]:
    return [
        unless_withheld(name, has_macro(name, library.ops_behind(named), library))
        for name, named in by_name(library.compat).items()
        if name in names
    ]


def _operators(kind: Type, among: list[Overload], library: Library) -> dict[str, object]:
    """`a += b` follows from each `a + b` of one class, and so on. `one` is what `++` adds."""
    own = [o for o in among if not o.name.isidentifier() and _owner(o) is kind]
    calls = {
        o.name.removeprefix("operator"): _cheapest_name(o)
        for o in own
        if o.name in _ASSIGNING and o.signature.types == (kind,) * 3
    }
    lane = kind.scalar
    makers = [
        op for (source, to), op in library.converters.items() if to is lane and source.entry.c
    ]
    one = f"{makers[0].symbol}(1)" if makers else ""
    return {
        "type": in_compat(kind),
        "offered": ctext.none_defined(kind.entry.no_operators) or "1",
        "definitions": definitions(own, "DVM_COMPAT", library),
        "assignments": calls,
        "steps": {sign: call for sign, call in calls.items() if sign in "+-" and one},
        "unary": [sign for sign in calls if sign == "+"],
        "one": f"{in_compat(kind)}({one}, {one})" if kind.lane else one,
    }


def _cheapest_name(operator: Overload) -> str:
    """Its op's, where that does the same: a compiler then has no overloads to weigh."""
    op = operator.ops[0][1]
    return op.symbol if op.signature.types == operator.signature.types else operator.name


def _owner(operator: Overload) -> Type:
    """The type whose switches withhold an operator."""
    kinds = [kind for kind, _ in operator.signature.shape]
    return next((kind for kind in kinds if kind.is_struct), operator.signature.result)


def _classes_in(prelude: Pasted, library: Library) -> list[Type]:
    every = with_classes(library)
    return [k for k in every if prelude.words & {*k.entry.compat, f"{k.compat_name}_raw"}]


def _preludes(library: Library, groups: Groups) -> dict[str, list[Pasted]]:
    """By group. One that names a class follows it, and so do those that may build on that one."""
    placed = defaultdict(list)
    by_overlays: list[Type] = []
    for files in library.compat_preludes.values():
        built_in: list[Type] = []
        for file in files:
            named = built_in if file.built_in else by_overlays
            named += _classes_in(file, library)
            placed[groups.of(named)].append(file)
    return placed


def _functions(some: Iterable[Overload], prefix: str, library: Library) -> list[str]:
    every = by_name(library.compat)
    return [
        unless_withheld(
            name, definitions(named, prefix, library, yielding.in_compat(every[name], library))
        )
        for name, named in by_name(some).items()
    ]


def _in_group(group: str, library: Library, layout: Layout, *, extra: bool) -> list[Overload]:
    wanted = (o for o in library.compat if (o in library.extras) == extra)
    return [o for o in wanted if layout.groups.of(o.signature.types) == group]


def _extra_part(group: str, library: Library, layout: Layout) -> str:
    own = _in_group(group, library, layout, extra=True)
    return render(
        "compat_extra.h",
        part=group_name(group),
        includes=layout.includes_for(own, up="../"),
        functions=_functions(own, "DVM_COMPAT", library),
        features=feature_macros(library, by_name(own)),
    )


def _part(group: str, library: Library, layout: Layout, preludes: list[Pasted]) -> str:
    groups = layout.groups
    own = _in_group(group, library, layout, extra=False)
    libc = [overload for overload in own if overload.entry.libc]
    owners = dict.fromkeys(_owner(o) for o in own if not o.name.isidentifier())
    kinds = [kind for o in own for kind in o.signature.types]
    kinds += [kind for file in preludes for kind in _classes_in(file, library)]
    named = {name for file in preludes for name in file.functions}
    ops = [op for op in library.ops.values() if op.symbol in named]
    ops += [op for op in class_converters(library) if groups.of(op.signature.types) == group]
    in_c = {overload.name for overload in libc if overload.entry.libc is True}
    return render(
        "compat_part.h" if group else "compat_base.h",
        **cpp_types(library, [k for k in with_classes(library) if k.scalar.name == group]),
        group=group,
        part=group_name(group),
        earlier=[group_name(other) for other in ["", *sorted(groups.each(kinds) - {group})]],
        generics=sorted({generic.family for generic in library.generics if generic.name in named}),
        includes=layout.includes_for(own, "../", (op for op in ops if not op.is_internal)),
        preludes=[file.text for file in preludes],
        functions=_functions((o for o in own if not o.entry.libc), "DVM_COMPAT", library),
        operators=[_operators(kind, own, library) for kind in owners],
        libc_functions=[
            unless_withheld(
                name,
                f"{definitions(named, 'DVM_COMPAT_LIBC', library)}\n\n"
                f"namespace std {{ using ::{name}; }}",
            )
            for name, named in by_name(libc).items()
        ],
        hosts_in_std=[name for name in by_name(libc) if name.endswith("f") and name[:-1] in in_c],
        host_functions=_functions(
            (o for o in libc if o.entry.libc == "maybe"), f"{_WEAKER}DVM_COMPAT_HOST", library
        ),
        features=feature_macros(library, by_name(own)),
    )


def compat_headers(library: Library, layout: Layout) -> dict[str, str]:
    """compat.h, and two parts of it for each group of types."""
    preludes = _preludes(library, layout.groups)
    named = [kind for o in library.compat for kind in o.signature.types] + with_classes(library)
    present = {"", *layout.groups.each(named)}
    parts = {}
    for group in filter(present.__contains__, layout.groups.names):
        parts[f"compat/{group_name(group)}.h"] = _part(group, library, layout, preludes[group])
        parts[f"compat/extra-{group_name(group)}.h"] = _extra_part(group, library, layout)
    families = [name for name in library.families if not library.spec.family[name].apart]
    return parts | {"compat.h": render("compat.h", parts=parts, families=families)}
