"""Finds the lines of a TOML file's entries, which tomllib does not keep."""

import re
from dataclasses import replace

from ..base.problems import Origin

_HEADER = re.compile(r"""\s*(\[\[?)\s*([\w"' .\t-]+?)\s*\]\]?\s*(#.*)?$""")
_ASSIGNMENT = re.compile(r"""\s*["']?([\w-]+)["']?\s*[=.]""")


class Locator:
    """Knows where `[section.name]`, `name = ...` under `[section]` and each `[[section]]` start."""

    def __init__(self, file: Origin, text: str) -> None:
        self._lines = text.split("\n")
        self._starts: dict[tuple[str, str | int], int] = {}
        counts: dict[str, int] = {}
        table: list[str] = []
        for number, line in enumerate(self._lines):
            if header := _HEADER.match(line):
                table = [part.strip(" \t\"'") for part in header[2].split(".")]
                if header[1] == "[[" and len(table) == 1:
                    counts[table[0]] = counts.get(table[0], -1) + 1
                    self._starts[table[0], counts[table[0]]] = number
                elif header[1] == "[" and len(table) > 1 and table[0] not in counts:
                    self._starts.setdefault((table[0], table[1]), number)
            elif len(table) == 1 and table[0] not in counts and (name := _ASSIGNMENT.match(line)):
                self._starts.setdefault((table[0], name[1]), number)
        ordered = sorted(self._starts.values())
        self._ends = dict(zip(ordered, [*ordered[1:], len(self._lines)], strict=False))
        self.whole_file = replace(file, line=1, text=tuple(self._lines))

    def origin(self, section: str, which: str | int, entry: str) -> Origin:
        """The entry of that name or index; the whole file if it is written in some other way."""
        start = self._starts.get((section, which))
        if start is None:
            return replace(self.whole_file, entry=entry)
        text = tuple(self._lines[start : self._ends[start]])
        return replace(self.whole_file, line=start + 1, entry=entry, text=text)
