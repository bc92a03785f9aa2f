"""The API table as one self-contained page."""

from ..emit.render import render
from .rows import Table


def as_html(table: Table) -> str:
    return render("api.html", columns=table.columns, rows=table.rows)
