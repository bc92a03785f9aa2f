"""Makes types of the rows that describe them: formats, narrow integers and packed forms."""

from collections import defaultdict
from dataclasses import replace

from ..base.problems import EntryError, Origin, Problems, UnknownNameError
from ..model.entries import SpecFile
from ..model.formats import derive_format
from ..model.packs import counts_of, derive_pack
from ..model.rows import Derived, derive_integer
from ..model.shadows import Shadows
from . import format_1


def add_rows(spec: SpecFile, shadows: Shadows, problems: Problems) -> None:
    for name, row in spec.floats.items():
        if name in spec.types and row.origin.built_in:
            problems.add(spec.types.pop(name).origin, f"is already defined at {row.origin.place()}")
        with problems.at(row.origin, defines=name):
            _add(spec, shadows, name, derive_format(row))
    for name, integer in spec.ints.items():
        with problems.at(integer.origin, defines=name):
            _add(spec, shadows, name, derive_integer(integer))
    for name, entry in list(spec.types.items()):
        if name not in spec.floats and (migrated := format_1.as_row(entry, spec)):
            del spec.types[name]
            spec.floats[name] = migrated[0]
            _add(spec, shadows, name, migrated[1])
    _add_packs(spec, shadows, problems)


def _add(spec: SpecFile, shadows: Shadows, name: str, derived: Derived) -> None:
    if name in spec.types:
        raise EntryError(f"its type {name} is already defined at {spec.types[name].origin.place()}")
    classes = [*(shadows.meant("group", each) for each in derived.joins), *derived.entry.classes]
    spec.types[name] = replace(derived.entry, classes=classes)


def _add_packs(spec: SpecFile, shadows: Shadows, problems: Problems) -> None:
    rows = [(n, row.packed, row.origin) for n, row in (spec.floats | spec.ints).items()]
    asked = [row for row in rows if row[0] in spec.types]
    asked += [(entry.of, entry.packed, entry.origin) for entry in spec.pack]
    wanted: dict[str, dict[int, Origin]] = defaultdict(dict)
    for name, packed, origin in asked:
        with problems.at(origin):
            if name not in spec.types:
                raise UnknownNameError("type", name, spec.types)
            is_paired = shadows.meant("group", "paired_format") in spec.types[name].classes
            for count in counts_of(spec.types[name], [*packed, *[2] * is_paired]):
                wanted[name].setdefault(count, origin)
    pairs = {entry.lane: name for name, entry in reversed(spec.types.items()) if entry.lane}
    for name, origins in wanted.items():
        lane = spec.types[name]
        forms = {n: shadows.meant("type", f"{name}x{n}", origin) for n, origin in origins.items()}
        if name in pairs and "pair" in spec.types[pairs[name]].classes:
            forms[2] = pairs[name]
            origins.pop(2, None)

        def is_in(group: str, classes: list[str] = lane.classes) -> bool:
            return shadows.meant("group", group) in classes

        for count, origin in sorted(origins.items()):
            with problems.at(origin):
                _add(
                    spec,
                    shadows,
                    forms[count],
                    derive_pack(name, lane, count, forms, origin, is_in),
                )
