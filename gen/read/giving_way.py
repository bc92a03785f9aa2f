"""Lets an overlay keep the name of a type, class, set or family that a later release builds in.

The built-in one lives on as built_in_NAME, and the built-in files are read as if they said so.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..model.formats import packed_names
from ..model.spec import Reserved

Table = dict[str, Any]

# These share one namespace, since `each` takes any of them.
_GROUP_SECTIONS = ("type", "float", "class", "set")
_NAMING_KEYS = frozenset(
    {"each", "only", "converts", "bind", "in", "requires", "sig", "sigs", "type", "result"}
    | {"storage", "lane", "halves", "same_as", "bits", "signed", "unsigned", "wide"}
)
_WHOLE_WORD = re.compile(r"(?<![\w.])[a-z]\w*")


def _names(data: Table, section: str) -> list[str]:
    return list(data[section]) if isinstance(data.get(section), dict) else []


def _kin(data: Table) -> Iterable[list[str]]:
    """The names that a file defines. Those in one list give way together."""
    for section in _GROUP_SECTIONS:
        for name in _names(data, section):
            yield [name, *(packed_names(name) if section == "float" else ())]


@dataclass(frozen=True)
class Moved:
    """The built-in names that give way."""

    groups: frozenset[str]
    families: frozenset[str]

    def name(self, name: str) -> str:
        return f"built_in_{name}" if name in self.groups else name

    def applied_to(self, data: Table) -> Table:
        """A built-in file, with the new names."""
        if not (self.groups or self.families):
            return data
        changed: Table = self._within(data, False)
        for section in changed.keys() & _GROUP_SECTIONS:
            changed[section] = {self.name(name): row for name, row in changed[section].items()}
        for name in self.families.intersection(_names(data, "family")):
            changed["family"] = {f"built_in_{name}": changed["family"][name]}
        return changed

    def _within(self, value: Any, has_names: bool) -> Any:
        if isinstance(value, dict):
            return {k: self._within(v, has_names or k in _NAMING_KEYS) for k, v in value.items()}
        if isinstance(value, list):
            return [self._within(item, has_names) for item in value]
        if has_names and isinstance(value, str):
            return _WHOLE_WORD.sub(lambda word: self.name(word[0]), value)
        return value


def find_moved(
    built_in: Iterable[Table],
    overlays: Iterable[Table],
    their_families: set[str],
    reserved: Reserved,
) -> Moved:
    taken = {name for data in overlays for kin in _kin(data) for name in kin}
    groups: set[str] = set()
    families: set[str] = set()
    for data in built_in:
        for kin in _kin(data):
            if taken.intersection(kin) and f"group {kin[0]}" not in reserved.lines:
                groups.update(kin)
        families.update(their_families.intersection(_names(data, "family")))
    free = (name for name in families if f"family {name}" not in reserved.lines)
    return Moved(frozenset(groups), frozenset(free))
