"""Turns a library into tables and explanations.

In: a `Library`, or a table that was saved.
Out: `api_table` gives a `Table`. The other names here cut, show, explain or compare its rows.
"""

from collections.abc import Callable

from . import formats, page
from .assume import switches_of, with_macros
from .changes import KINDS, compare, summary
from .claims import Claims, Status
from .costs import ChipCosts
from .explanations import explain, find_entry
from .rows import COSTS, Table, api_table
from .saved import read_csv
from .views import Filter, filtered, matrix, matrix_legend, missing, with_columns

__all__ = [
    "COSTS",
    "FORMATS",
    "KINDS",
    "ChipCosts",
    "Claims",
    "Filter",
    "Status",
    "Table",
    "api_table",
    "compare",
    "explain",
    "filtered",
    "find_entry",
    "matrix",
    "matrix_legend",
    "missing",
    "read_csv",
    "summary",
    "switches_of",
    "with_columns",
    "with_macros",
]

FORMATS: dict[str, Callable[[Table], str]] = {
    "text": formats.as_text,
    "csv": formats.as_csv,
    "json": formats.as_json,
    "md": formats.as_markdown,
    "html": page.as_html,
}
