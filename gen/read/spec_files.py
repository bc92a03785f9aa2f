"""Reads spec files and lays them together."""

import dataclasses
import os
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args, get_origin

from ..base.problems import EntryError, Origin, Problems, UnknownNameError
from ..base.text_files import read_text
from ..model.entries import FORMAT, ArchEntry, Entry, FamilyEntry, Name, SpecFile
from ..model.keys import Key, keys_of
from ..model.rows import POSSIBLE
from ..model.shadows import Shadows
from . import tables
from .locate import Locator
from .rows import add_rows
from .shadowing import Table, find_shadows, renamed

# Headers that the generator writes, or keeps for itself, beside those of the families.
_RESERVED_FAMILIES = ("compat", "compiler", "config", "devmint", "fill", "launch", "types")
_OTHER_NUMBERS = ("posit", "takum", "fixed", "decimal", "complex", "log", "lns")


@dataclass(frozen=True)
class Merged:
    """The files so far. `family_of` says to which family a file's functions belong."""

    entries: SpecFile
    shadows: Shadows
    family_of: dict[Path, str] = field(default_factory=dict)
    # Every entry that names a family, since each may bring preludes.
    family_entries: list[tuple[str, FamilyEntry]] = field(default_factory=list)


def load(built_in: Sequence[Path], overlays: Sequence[Path], problems: Problems) -> Merged:
    """Stops at once if a file does not parse, since all that it defines would seem missing."""
    unique: dict[str, Origin] = {}
    for file in [*built_in, *overlays]:
        unique.setdefault(os.path.realpath(file), Origin(file, built_in=file in built_in))
    parsed: dict[Origin, tuple[Table, str]] = {}
    for origin in unique.values():
        with problems.at(origin):
            text = read_text(origin.file)
            if (data := _parse(origin.file, text, problems)) is not None:
                parsed[origin] = data, text
    shadows = find_shadows({origin: data for origin, (data, _) in parsed.items()})
    spec = Merged(SpecFile(format=1), shadows)
    for origin, (data, text) in parsed.items():
        own = renamed(data, shadows) if origin.built_in else data
        _merge(spec, own, Locator(origin, text), problems)
    if len(parsed) < len(unique):
        problems.raise_if_any()
    add_rows(spec.entries, shadows, problems)
    # What is made of two types goes with the later, so the types keep the order of their files.
    places = {origin.file: place for place, origin in enumerate(parsed)}
    in_order = sorted(spec.entries.types.items(), key=lambda item: places[item[1].origin.file])
    spec.entries.types.clear()
    spec.entries.types.update(in_order)
    return spec


def _parse(file: Path, text: str, problems: Problems) -> Table | None:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)$", str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        cause = str(error)[: place.start()] if place else str(error)
        column = f" at column {place[2]}" if place and place[2] else ""
        problems.add(Origin(file, line), f"TOML syntax: {cause}{column}")
        return None
    except (RecursionError, ValueError):
        raise EntryError("TOML syntax: a value is too deeply nested or too long") from None
    version = data.get("format")
    if type(version) is not int or version < 1:
        problems.add(Origin(file, 1), f"a spec file starts with 'format = {FORMAT}'")
        return None
    if version > FORMAT:
        raise EntryError(f"is in a format above {FORMAT}, the newest that this devmint reads")
    return data


def _merge(spec: Merged, data: Table, locator: Locator, problems: Problems) -> None:
    keys = keys_of(SpecFile)
    for section, value in data.items():
        with problems.at(locator.whole_file):
            if section in _OTHER_NUMBERS:
                raise EntryError(f"there is no [{section}.NAME]. {POSSIBLE}", section)
            if section not in keys:
                raise UnknownNameError("key", section, keys)
            if section != "format":
                _merge_section(spec, keys[section], value, locator, problems)
    if _has_family(data):
        _assign_family(spec, data, locator.whole_file, problems)


def _merge_section(
    spec: Merged, key: Key, value: object, locator: Locator, problems: Problems
) -> None:
    merged = getattr(spec.entries, key.field)
    if get_origin(key.hint) is list:
        if not isinstance(value, list):
            raise EntryError(f"write each {key.name} entry as [[{key.name}]]", key.name)
        for index, table in enumerate(value):
            name = str(table.get("name", "")) if isinstance(table, dict) else ""
            label = f"{key.name} {name[:80]!r}" if name else f"{key.name} number {index + 1}"
            origin = locator.origin(key.name, index, label)
            with problems.at(origin, defines=name if key.name == "op" else ""):
                merged.append(_read_entry(table, get_args(key.hint)[0], key.name, origin, problems))
        return
    if not isinstance(value, dict):
        raise EntryError(f"write each {key.name} entry as [{key.name}.NAME]", key.name)
    tables.check_size(value, key)
    name_hint, entry_hint = get_args(key.hint)
    for name, table in value.items():
        origin = locator.origin(key.name, name, f"{key.name} {name[:80]!r}")
        with problems.at(origin, defines=name):
            tables.read(name, name_hint, key.name, [])
            entry = _read_entry(table, entry_hint, name, origin, problems)
            if isinstance(entry, FamilyEntry):
                _extend_family(spec, name, entry)
            elif name not in merged:
                merged[name] = entry
            elif isinstance(entry, ArchEntry) and merged[name].origin.built_in > origin.built_in:
                spec.shadows.add("architecture", name)
                merged[name] = entry
            elif isinstance(entry, Entry):
                raise EntryError(f"is already defined at {merged[name].origin.place()}")


def _read_entry(table: object, hint: Any, name: str, origin: Origin, problems: Problems) -> Any:
    faults: list[EntryError] = []
    try:
        entry = tables.read(table, hint, name, faults)
    finally:
        for fault in faults:
            problems.add(origin, str(fault), fault.near)
    return dataclasses.replace(entry, origin=origin) if isinstance(entry, Entry) else entry


def _extend_family(spec: Merged, name: str, entry: FamilyEntry) -> None:
    """An overlay's functions are in compat.h unless it says otherwise, in whichever family."""
    spec.family_entries.append((name, entry))
    first = spec.entries.family.setdefault(name, entry)
    if first.origin.built_in > entry.origin.built_in and not entry.apart:
        spec.entries.family[name] = dataclasses.replace(first, apart=False)


def _has_family(data: Table) -> bool:
    return not data.keys().isdisjoint(("op", "generic", "compat", "family"))


def _stated_family(data: Table) -> str | None:
    return next(iter(data["family"]), None) if isinstance(data.get("family"), dict) else None


def _family_name(data: Table, origin: Origin) -> str:
    return _stated_family(data) or re.sub(r"[^a-z0-9]+", "_", origin.file.stem.lower())


def _assign_family(spec: Merged, data: Table, origin: Origin, problems: Problems) -> None:
    name, named = _family_name(data, origin), _stated_family(data) is not None
    spec.family_of[origin.file] = name
    if not named or name not in spec.entries.family:
        _extend_family(spec, name, FamilyEntry(origin=origin))
    with problems.at(origin):
        if name in _RESERVED_FAMILIES:
            raise EntryError(
                f"{name}.h is devmint's own; name another family, as [family.NAME]", name
            )
        if not named and origin.built_in:
            raise EntryError("a built-in file with functions names its family, as [family.NAME]")
        if not named and not re.fullmatch(get_args(Name)[1].regex, name):
            raise EntryError("the file's name is no C identifier; name a family, as [family.NAME]")
