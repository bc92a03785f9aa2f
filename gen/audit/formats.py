"""A table as text, CSV, JSON or Markdown, and back from CSV."""

import csv
import io
import json
import re
from pathlib import Path

from ..problems import EntryError, UserError
from ..text_files import read_text
from .rows import HOW, Row, Table

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+@-].")
_KEY_COLUMNS = ("api", "name", "params", "returns")
_MOST_CSV_BYTES = 1024 * 1024 * 1024


def as_csv(table: Table) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(table.columns)
    for row in table.rows:
        cells = map(row.__getitem__, table.columns)
        writer.writerow([f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells])
    return text.getvalue()


def as_json(table: Table) -> str:
    rows = [{column: row[column] for column in table.columns} for row in table.rows]
    return json.dumps(rows, indent=2, ensure_ascii=False) + "\n"


def as_markdown(table: Table) -> str:
    def line(cells: list[str]) -> str:
        return (
            "| " + " | ".join(re.sub(r"[\\`*_|<>\[\]&~$]", r"\\\g<0>", c) for c in cells) + " |\n"
        )

    body = (line([row[column] for column in table.columns]) for row in table.rows)
    return line(table.columns) + "|" + "---|" * len(table.columns) + "\n" + "".join(body)


def as_text(table: Table) -> str:
    """Aligned columns, with those of prose last so that the short ones fit a terminal."""
    columns = sorted(table.columns, key=lambda column: column == "meaning" or column.endswith(HOW))
    lines = [columns, *([row[column] for column in columns] for row in table.rows)]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.ljust, cells, widths)).rstrip() + "\n" for cells in lines)


def read_csv(path: Path) -> Table:
    """An API table, also after a spreadsheet has had it. Columns are found by their names."""
    try:
        text = read_text(path, _MOST_CSV_BYTES)
    except EntryError as error:
        raise UserError(f"{path}: {error}") from None
    lines = text.split("\n")
    for start, line in enumerate(lines[:20]):
        for delimiter in ",;\t|":
            names = [name.strip().strip('"').strip().lower() for name in line.split(delimiter)]
            if set(names).issuperset(_KEY_COLUMNS):
                return _read_rows(path, lines, start, delimiter, names)
    raise UserError(f"{path}:1: not an API table: no header row with {', '.join(_KEY_COLUMNS)}")


def _read_rows(path: Path, lines: list[str], start: int, delimiter: str, names: list[str]) -> Table:
    columns = [name for name in names if name]
    if len(set(columns)) < len(columns):
        raise UserError(f"{path}:{start + 1}: two columns have the same name")
    body = (line + "\n" for line in lines[start + 1 :])
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: dict[tuple[str, ...], Row] = {}
    try:
        for raw in reader:
            cells = [_unguarded(" ".join(cell.split())) for cell in raw]
            if not any(cells):
                continue
            # Some programs leave off a row's empty last cells, which are never those of a target.
            cells += [""] * (len(names) - len(cells))
            row = {name: cell for name, cell in zip(names, cells, strict=False) if name}
            lacking = [
                c
                for c in columns
                if not row[c] and (c + HOW in row or c in ("api", "name", "returns"))
            ]
            if lacking or any(cells[len(names) :]):
                raise csv.Error(
                    f"{lacking[0]!r} is empty" if lacking else "more cells than columns"
                )
            if rows.setdefault((row["api"], row["name"], row["params"]), row) != row:
                raise csv.Error(f"a second, different row for {row['name']}({row['params']})")
    except csv.Error as error:
        raise UserError(f"{path}:{start + 1 + reader.line_num}: {error}") from None
    return Table(columns, list(rows.values()), [name for name in columns if name + HOW in columns])


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
