"""Reads an API table back from CSV, also after a spreadsheet has had it."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..functions import Status
from ..problems import EntryError, UserError
from ..text_files import read_text
from .formats import unguarded
from .rows import BOUND, HOW, LIBRARY, Row, Table

_KEY_COLUMNS = ("api", "name", "params", "returns")
_STATUSES = frozenset(Status)
_MOST_BYTES = 1024 * 1024 * 1024
_MOST_TITLE_LINES = 20


def read_csv(path: Path) -> Table:
    """Columns are found by their names."""
    try:
        lines = [line + "\n" for line in read_text(path, _MOST_BYTES).split("\n")]
    except EntryError as error:
        raise UserError(f"{path}: {error}") from None
    names, delimiter, start = _heading(path, lines)
    columns = [name for name in names if name]
    if len(set(columns)) < len(columns):
        raise UserError(f"{path}:{start}: two columns have the same name")
    numbered = dict(_rows(path, lines, start, delimiter, names))
    targets = [column for column in columns if _is_target(column, columns, [*numbered.values()])]
    rows: dict[tuple[str, ...], Row] = {}
    for line, row in numbered.items():
        row |= {column: row[column].lower() for column in ("api", *targets)}
        cause = _fault(row, targets)
        if rows.setdefault((row["api"], row["name"], row["params"].replace(" ", "")), row) != row:
            cause = cause or f"a second, different row for {row['name']}({row['params']})"
        if cause:
            raise UserError(f"{path}:{line}: {cause}")
    return Table(columns, list(rows.values()), targets)


def _heading(path: Path, lines: list[str]) -> tuple[list[str], str, int]:
    """The names of the columns, the delimiter, and the heading's last line."""
    for start in range(min(len(lines), _MOST_TITLE_LINES)):
        for delimiter in ",;\t|":
            reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
            with suppress(csv.Error):  # a title, or another delimiter's heading
                names = [" ".join(name.lower().split()) for name in next(reader, [])]
                if set(names).issuperset(_KEY_COLUMNS):
                    return names, delimiter, start + reader.line_num
    raise UserError(f"{path}:1: not an API table: no header row with {', '.join(_KEY_COLUMNS)}")


def _rows(
    path: Path, lines: list[str], start: int, delimiter: str, names: list[str]
) -> Iterator[tuple[int, Row]]:
    """Each row that is not empty, with its line."""
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for raw in reader:
            cells = [unguarded(" ".join(cell.split())) for cell in raw]
            if any(cells[len(names) :]):
                raise csv.Error("more cells than columns")
            if any(cells):
                # Some programs leave off a row's empty last cells.
                cells += [""] * (len(names) - len(cells))
                row = {name: cell for name, cell in zip(names, cells, strict=False) if name}
                yield start + reader.line_num, row
    except csv.Error as error:
        raise UserError(f"{path}:{start + reader.line_num}: {error}") from None


def _is_target(column: str, columns: list[str], rows: list[Row]) -> bool:
    """A target is known by a column that goes with it or, if those are deleted, by its cells."""
    if any(column + suffix in columns for suffix in (HOW, BOUND, LIBRARY)):
        return True
    statuses = sum(row[column].lower() in _STATUSES for row in rows)
    return 2 * statuses > len(rows)


def _fault(row: Row, targets: list[str]) -> str | None:
    for column in ("api", "name", "returns", *targets):
        if not row[column]:
            return f"{column!r} is empty"
        if column in targets and row[column] not in _STATUSES:
            return f"{column!r} is {row[column]!r}, not one of {', '.join(Status)}"
    return None
