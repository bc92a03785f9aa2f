"""Renames the built-in types, classes, sets and features that overlays shadow."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..base import paths
from ..base.problems import Origin
from ..model.packs import COUNTS
from ..model.shadows import Shadows

Table = dict[str, Any]

# The kind of name in each section. Types and groups share a namespace, since `each` takes either.
_KINDS = {"type": "type", "class": "group", "set": "group", "feature": "feature"}
_ROWS = ("float", "int")
_KINDS |= dict.fromkeys(_ROWS, "type")
_GROUP_KEYS = ("each", "only", "converts", "extra", "promotes", "in", "requires")
_TYPE_KEYS = (
    *("bind", "sig", "sigs", "type", "result", "storage", "lane", "halves", "same_as"),
    *("bits", "signed", "unsigned", "wide", "of"),
)
_FEATURE_KEYS = ("when", "native_when", "same_as_when", "refuse", "prefixed")
_WHOLE_WORD = re.compile(r"(?<![\w.])[a-z]\w*")


def _packed_names(name: str, row: object) -> list[str]:
    """Those that a row may make, also without listing them."""
    packed = row.get("packed") if isinstance(row, dict) else None
    listed = [count for count in COUNTS if isinstance(packed, list) and count in packed]
    return [f"{name}x{count}" for count in COUNTS if count <= max(listed, default=2)]


def _defined(data: Table) -> Iterator[tuple[str, list[str]]]:
    """Each kind, with names that are shadowed together."""
    for section, kind in _KINDS.items():
        for name in data[section] if isinstance(data.get(section), dict) else ():
            if not name.startswith("impl_") or kind != "type":
                yield kind, [name, *_packed_names(name, data[section][name]) * (section in _ROWS)]


def find_shadows(files: Mapping[Origin, Table]) -> Shadows:
    theirs = (
        each for origin, data in files.items() if not origin.built_in for each in _defined(data)
    )
    taken = {(kind == "feature", name) for kind, names in theirs for name in names}
    shadows = Shadows()
    for origin, data in files.items():
        for kind, names in (
            _defined(data) if origin.built_in and origin.file != paths.CORE_TYPES else ()
        ):
            if any((kind == "feature", name) in taken for name in names):
                for name in names:
                    shadows.add(kind, name)
        for row in data.get("pack", ()) if origin.built_in else ():
            for name in (f"{row['of']}x{count}" for count in row["packed"]):
                if (False, name) in taken:
                    shadows.add("type", name)
    return shadows


def renamed(data: Table, shadows: Shadows) -> Table:
    """A built-in file, as if it used the new names."""
    if not shadows.names:
        return data

    def within(value: Any, key: str) -> Any:
        """`key` is the outermost one above the value that holds names."""
        if isinstance(value, list):
            return [within(item, key) for item in value]
        if isinstance(value, dict):
            keys_are_features = key in _FEATURE_KEYS
            return {
                within(own, key) if keys_are_features else own: within(
                    item, "" if keys_are_features else key if _holds_names(key) else own
                )
                for own, item in value.items()
            }
        if not (isinstance(value, str) and _holds_names(key)):
            return value
        return _WHOLE_WORD.sub(lambda word: meant(word[0], key), value)

    def meant(word: str, key: str) -> str:
        if key in _FEATURE_KEYS:
            return shadows.meant("feature", word)
        return shadows.meant("type", shadows.meant("group", word) if key in _GROUP_KEYS else word)

    changed: Table = {section: within(value, "") for section, value in data.items()}
    for section in changed.keys() & _KINDS:
        changed[section] = {
            shadows.meant(_KINDS[section], n): row for n, row in changed[section].items()
        }
    return changed


def _holds_names(key: str) -> bool:
    return key in _GROUP_KEYS or key in _TYPE_KEYS or key in _FEATURE_KEYS
