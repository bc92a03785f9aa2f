"""Tables that are empty, large, or the built-in one."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest

from gen.audit.formats import as_csv
from gen.audit.page import as_html
from gen.audit.rows import Table, api_table
from gen.subset import subset

from ..harness.specs import built_in
from .tables import large, small

pytestmark = pytest.mark.xdist_group("browser")


@pytest.mark.parametrize("empty", [Table([], [], []), Table(small().columns, [], small().targets)])
def test_an_empty_table(show, empty):
    reader = show(empty)
    assert (reader.text("#count"), reader.text("#results")) == (
        "0 signatures",
        "The table is empty.",
    )
    reader.click("#view-matrix")
    assert reader.text("#count") == "0 operations"


def test_5000_rows_keep_the_dom_bounded(show):
    many = large(5000)
    reader = show(many, "#page=9999")
    assert reader.text("#count") == "5,000 signatures"
    assert reader.names()[-1] == many.rows[-1]["name"]
    assert reader.page.locator("*").count() < 1500
    reader.click("#view-matrix")
    assert reader.text("#count") == f"{len({row['operation'] for row in many.rows})} operations"
    assert reader.page.locator("*").count() < 3000


def test_the_pages_hold_each_row_once(show):
    many = large(130)
    reader = show(many)
    names = reader.names()
    while reader.page.is_enabled("#next"):
        reader.click("#next")
        names += reader.names()
    assert names == [row["name"] for row in many.rows]
    reader.click("#previous")
    reader.page.reload()
    assert reader.page.input_value("#page") == "2"
    reader.search("op")
    assert reader.names()[0] == names[0]


def test_the_page_is_much_smaller_than_the_csv():
    many = large(5000)
    assert len(as_html(many)) < len(as_csv(many)) / 3


def test_the_page_does_not_depend_on_the_hash_seed(monkeypatch):
    program = (
        "from gen.audit.page import as_html; from tests.page.tables import large;"
        "print(as_html(large(900)), end='')"
    )
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        made = subprocess.check_output(
            [sys.executable, "-B", "-c", program], cwd=Path(__file__).parents[2], text=True
        )
        assert made == as_html(large(900))


def test_a_row_shows_each_bound_and_library(show):
    details = show(api_table(subset(built_in(), [], ["sinf"])), "#row=compat:sinf(float)").details()
    assert details["Portable"] == "1 ulp"
    assert details["spirv64"].endswith("Accuracy: 4 ulp. Needs OpenCL.std.")


def test_the_built_in_page_agrees_with_the_csv(show):
    table = api_table(built_in())
    rows = list(csv.DictReader(as_csv(table).splitlines()))
    reader = show(table)
    assert reader.text("#count") == f"{len(rows):,} signatures"
    for family in sorted({row["family"] for row in rows}):
        reader.choose(family=family)
        expected = [
            [
                f"{row['returns']} {row['name']}({row['params']})",
                *(row[column] for column in ("family", "api", *table.targets)),
            ]
            for row in rows
            if row["family"] == family
        ]
        shown = [line[:-1] for line in reader.grid()[1:]]
        assert shown
        assert shown == expected[: len(shown)]
        assert reader.text("#count").startswith(f"{len(expected):,} ")
