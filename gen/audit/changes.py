"""What changed between two API tables, and whether it breaks a program."""

from dataclasses import dataclass

from ..model.functions import Api
from .claims import Status
from .rows import LIBRARY, Row, Table


@dataclass(frozen=True)
class Change:
    kind: str
    subject: str
    detail: str = ""
    breaks: bool = False

    def __str__(self) -> str:
        detail = f": {self.detail}" if self.detail else ""
        return f"{self.kind:8}{self.subject}{detail}{'  [BREAK]' * self.breaks}"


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
                "changed",
                _subject(row),
                f"{column} was {row[column]!r}, is {after[key][column]!r}",
                _breaks(column, row, after[key], old.targets),
            )
            for column in shared
            if row[column] != after[key][column]
        ]
    return changes + [
        Change("added", _subject(row)) for key, row in after.items() if key not in before
    ]


def summary(changes: list[Change]) -> str:
    counts = [
        f"{len({change.subject for change in changes if change.kind == kind})} {kind}"
        for kind in ("added", "removed", "changed")
    ]
    return f"{', '.join(counts)}; {sum(change.breaks for change in changes)} breaking"
