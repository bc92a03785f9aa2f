"""Cuts a library down to chosen targets and names, with all that they depend on."""

import dataclasses
from collections.abc import Sequence

from .base.problems import UnknownNameError
from .model.functions import Generic, Op, Overload
from .model.library import Library


def subset(library: Library, targets: Sequence[str], only: Sequence[str]) -> Library:
    """An empty `targets` or `only` keeps all. `only` holds families, types and functions.

    With `only`, there are no drop-in libraries: a part of one replaces nothing.
    """
    for target in targets:
        library.tags.check_target(target)
    choices = {
        name: found for name, found in library.choices.items() if name in targets or not targets
    }
    names = () if only else library.peer_names
    library = dataclasses.replace(library, choices=choices, peer_names=names)
    if dropins := library.dropins:
        files = [file for file in dropins.files if file.entry.target in choices and not only]
        apis = {name for file in files for name in file.entry.libraries}
        exports = [export for export in dropins.exports if export.api in apis]
        dropins = dataclasses.replace(dropins, files=files, exports=exports)
        library = dataclasses.replace(library, dropins=dropins)
    return _keep(library, set(only)) if only else library


def with_ops(library: Library, ops: Sequence[Op]) -> Library:
    """These ops and what they call, with no spellings."""
    bare = dataclasses.replace(library, dropins=None, peer_names=())
    return _keep(bare, set(), ops)


def _generics(library: Library, wanted: set[str], on_types: set[Op]) -> list[Generic]:
    """One that is named keeps its everyday types. The others come only with their own."""
    cut = []
    for generic in library.generics:
        is_named = generic.name in wanted or generic.family in wanted
        own = [
            o
            for o in generic.overloads
            if (o.ops[0][1] in on_types if generic.waits_for(o) else is_named)
        ]
        cut += [dataclasses.replace(generic, overloads=own)] * bool(own)
    return cut


def _keep(library: Library, wanted: set[str], also: Sequence[Op] = ()) -> Library:
    public = [op for op in library.ops.values() if not op.is_internal]
    known = {
        *library.families,
        *library.ops_by_group,
        *(op.symbol for op in public),
        *(generic.name for generic in library.generics),
        *(overload.name for overload in library.compat),
        *(wrapper.name for wrapper in library.wrappers),
    }
    for name in sorted(wanted - known):
        raise UnknownNameError("family, type or function", name, known)

    groups = library.ops_by_group.items()
    on_types = [op for name, ops in groups if {name, ops[0].family} & wanted for op in ops]
    generics = _generics(library, wanted, {*on_types})
    compat = [o for o in library.compat if o.name in wanted or o.family in wanted]
    compat += [
        o
        for o in library.compat
        if o.signature.apart and o.signature.apart.group in wanted and o not in compat
    ]
    overloads: list[Overload] = [*compat, *(o for generic in generics for o in generic.overloads)]
    overloads += [o.variant[1] for o in compat if o.variant]
    roots = [op for op in public if op.symbol in wanted or op.family in wanted]
    roots += [*on_types, *also]
    wrappers = [each for each in library.wrappers if each.name in wanted or each.family in wanted]
    roots += [*library.ops_behind(overloads), *(op for each in wrappers for op in each.needed)]
    # A class in compat.h is of no use without its constructors and conversions.
    classes = {
        kind.scalar.name
        for o in compat
        for kind in o.signature.types
        if kind.is_struct and not kind.is_vector
    }
    roots += [
        op for pair, op in library.converters.items() if classes & {kind.name for kind in pair}
    ]
    spelled = wanted | {overload.family for overload in compat}
    compat_preludes = {f: files for f, files in library.compat_preludes.items() if f in spelled}
    called = {
        name for files in compat_preludes.values() for file in files for name in file.functions
    }
    roots += [op for op in public if op.symbol in called]

    needed = set(library.closure((op.name for op in roots), library.choices))
    ops = {name: op for name, op in library.ops.items() if name in needed}
    families = {op.family for op in ops.values()} | {generic.family for generic in generics}
    return dataclasses.replace(
        library,
        families=[family for family in library.families if family in families],
        ops=ops,
        choices={
            target: {name: choice for name, choice in every.items() if name in needed}
            for target, every in library.choices.items()
        },
        converters={pair: op for pair, op in library.converters.items() if op.name in needed},
        generics=generics,
        compat=compat,
        wrappers=wrappers,
        compat_preludes=compat_preludes,
    )
