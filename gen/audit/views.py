"""Other tables made from the API table: filtered, as a matrix, and what it lacks."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from ..base.problems import UnknownNameError
from ..model.functions import Api
from ..model.library import Library
from ..model.spec import PEERS
from ..model.typesys import Type, Types
from .names import missing_rows
from .rows import Row, Table

HOLE = "-"


@dataclass(frozen=True)
class Filter:
    """A row must match one value of each field that has any."""

    families: Sequence[str] = ()
    types: Sequence[str] = ()
    names: Sequence[str] = ()
    statuses: Sequence[str] = ()
    apis: Sequence[str] = ()
    having: Sequence[str] = ()
    lacking: Sequence[str] = ()


def spellings(kind: Type) -> set[str]:
    """Every way to write a type."""
    return {kind.name, kind.c_name, kind.compat_name or kind.name, *kind.entry.compat}


def find_type(word: str, types: Types) -> Type:
    known = {spelling: kind for kind in types.by_name.values() for spelling in spellings(kind)}
    plain = " ".join(word.split())
    # C lets `int` go unsaid after another word.
    for candidate in (plain, f"{plain} int", plain.removesuffix(" int")):
        if candidate in known:
            return known[candidate]
    raise UnknownNameError("type", plain, known)


def _check_known(kind: str, words: Iterable[str], known: Collection[str]) -> None:
    for word in words:
        if word not in known:
            raise UnknownNameError(kind, word, known)


def _matching(table: Table, wanted: Filter, type_words: set[str]) -> Table:
    def keep(row: Row) -> bool:
        used = re.split(r"\*?, (?:const )?|\*$", f"{row['returns']}, {row['params']}")
        names = [row["name"], *row.get("c_name", "").split(" or ")]
        return (
            (not wanted.families or row["family"] in wanted.families)
            and (not wanted.apis or row.get("api", Api.COMPAT) in wanted.apis)
            and (not wanted.having or any(row[peer] == "yes" for peer in wanted.having))
            and (not wanted.lacking or any(row[peer] == "no" for peer in wanted.lacking))
            and (not type_words or not type_words.isdisjoint(used))
            and (
                not wanted.names
                or any(fnmatchcase(n, glob) for n in names for glob in wanted.names)
            )
            and (not wanted.statuses or any(row[t] in wanted.statuses for t in table.targets))
        )

    return replace(table, rows=list(filter(keep, table.rows)))


def filtered(table: Table, wanted: Filter, library: Library) -> Table:
    _check_known("family", wanted.families, {row["family"] for row in table.rows})
    words = {word for name in wanted.types for word in spellings(find_type(name, library.types))}
    return _matching(table, wanted, words)


def missing(table: Table, wanted: Filter, library: Library) -> Table:
    """What the peers have and devmint lacks, under the peers' own families and types."""
    peers = library.peers
    families = {row["family"] for row in (*peers.values(), *table.rows)} | set(library.families)
    _check_known("family", wanted.families, families)
    columns = ["family", "name", "returns", "params", *PEERS]
    own = {(row["name"], row["params"]) for row in table.rows}
    lacking = [row for key, row in peers.items() if key not in own]
    if Api.NAME in wanted.apis:
        blank = dict.fromkeys(columns, "") | {"api": Api.NAME.value}
        lacking += (blank | row for row in missing_rows(library.peer_names))
    theirs = {
        word.strip(" *").removeprefix("const ")
        for row in peers.values()
        for word in (row["returns"], *row["params"].split(","))
    }
    words = set()
    for name in wanted.types:
        words |= {name} if name in theirs else spellings(find_type(name, library.types))
    return _matching(Table(columns, lacking, []), wanted, words)


def with_columns(table: Table, columns: Sequence[str]) -> Table:
    if "all" in columns:
        return table
    _check_known("column", columns, table.columns)
    return Table(list(dict.fromkeys(columns)), table.rows, table.targets)


def matrix(table: Table, library: Library) -> Table:
    """Operations by types. A cell has the first letter of each target's status, in order."""
    cells: dict[tuple[str, str], dict[str, str]] = {}
    # An overload only spells an op again, perhaps in another family.
    for row in [row for row in table.rows if row["api"] == Api.C] or table.rows:
        statuses = [row[target] for target in table.targets]
        cell = (
            statuses[0] if len(statuses) == 1 else "".join(status[0].upper() for status in statuses)
        )
        cells.setdefault((row["family"], row["operation"]), {}).setdefault(row["type"], cell)
    present = {name for by_type in cells.values() for name in by_type}
    types = [name for name in library.types.by_name if name in present]
    rows = [
        {"family": family, "operation": operation}
        | {name: by_type.get(name, HOLE) for name in types}
        for (family, operation), by_type in sorted(cells.items())
    ]
    return Table(["family", "operation", *types], rows, [])


def matrix_legend(targets: Sequence[str]) -> str:
    letters = (
        f"A letter each for {', '.join(targets)}: Native, Emulated, Library call, Unsupported. "
    )
    return f"{letters * (len(targets) > 1)}T is the column's type; {HOLE} means no such function."
