"""What changed between two API tables, and whether it breaks a program."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ..model.functions import Api
from .claims import Status
from .rows import HOW, LIBRARY, Row, Table

# In the order in which they are shown, after the breaks.
KINDS = ("removed", "status", "changed", "added", "reworded")
_PROSE = (HOW, "meaning")


@dataclass(frozen=True)
class Change:
    kind: str
    subject: str
    detail: str = ""
    breaks: bool = False

    def matches(self, kinds: Sequence[str], globs: Sequence[str]) -> bool:
        words = self.subject.partition("(")[0].split()
        is_named = any(fnmatchcase(word, glob) for word in words[1:] for glob in globs)
        return self.kind in (kinds or KINDS) and (is_named or not globs)

    def __str__(self) -> str:
        detail = f": {self.detail}" if self.detail else ""
        return f"{self.kind:7} {self.subject}{detail}{'  [BREAK]' * self.breaks}"


def _by_signature(table: Table) -> dict[tuple[str, str, str], Row]:
    return {(row["api"], row["name"], row["params"].replace(" ", "")): row for row in table.rows}


def _subject(row: Row) -> str:
    return f"{row['returns']} {row['name']}({row['params']})"


def _breaks(column: str, before: Row, after: Row, targets: list[str]) -> bool:
    if column in targets:
        # A new library call is a new link error for a program that does not link that library.
        worse = after[column] in (Status.UNSUPPORTED, Status.LIBRARY)
        return worse and before[column] != Status.UNSUPPORTED
    if column.removesuffix(LIBRARY) in targets:
        return not {"", *before[column].split(", ")}.issuperset(after[column].split(", "))
    # A family is a header's name, except in compat.h.
    return column == "returns" or (
        column == "family" and before["api"] not in (Api.COMPAT, Api.WRAPPER, Api.NAME)
    )


def _kind(column: str, targets: list[str]) -> str:
    return "status" if column in targets else "reworded" if column.endswith(_PROSE) else "changed"


def compare(old: Table, new: Table) -> list[Change]:
    changes = [
        Change("removed", f"target {t}", breaks=True) for t in old.targets if t not in new.columns
    ]
    changes += [Change("added", f"target {t}") for t in new.targets if t not in old.columns]
    before, after = _by_signature(old), _by_signature(new)
    shared = [column for column in old.columns if column in new.columns and column != "params"]
    signed = {row["name"] for row in new.rows if row["api"] == Api.WRAPPER}
    for key, row in before.items():
        if key not in after and row["api"] == Api.NAME and row["name"] in signed:
            changes.append(Change("changed", _subject(row), "it is now listed by its signatures"))
            continue
        if key not in after:
            changes.append(Change("removed", _subject(row), breaks=True))
            continue
        changes += [
            Change(
                _kind(column, old.targets),
                _subject(row),
                f"{column} was {row[column]!r}, is {after[key][column]!r}",
                _breaks(column, row, after[key], old.targets),
            )
            for column in shared
            if row[column] != after[key][column]
        ]
    changes += [Change("added", _subject(row)) for key, row in after.items() if key not in before]
    return sorted(changes, key=lambda change: (not change.breaks, KINDS.index(change.kind)))


def summary(changes: list[Change]) -> str:
    groups = {
        "added": ["added"],
        "removed": ["removed"],
        "changed": ["status", "changed", "reworded"],
    }
    counts = [
        f"{len({change.subject for change in changes if change.kind in kinds})} {word}"
        for word, kinds in groups.items()
    ]
    return f"{', '.join(counts)}; {sum(change.breaks for change in changes)} breaking"
