"""A table as text, CSV, JSON or Markdown."""

import csv
import io
import json
import re

from .rows import HOW, Table

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+@-].")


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


def unguarded(cell: str) -> str:
    """A cell of `as_csv` as it was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
