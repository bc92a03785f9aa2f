"""The matrix of operations by types."""

import pytest

from .tables import row, small, table

pytestmark = pytest.mark.xdist_group("browser")

HOLE = "\N{EN DASH}"
FILTERED = "\N{MIDDLE DOT}"


def test_matrix_has_the_c_rows_and_their_holes(show):
    reader = show(small())
    reader.click("#view-matrix")
    assert reader.grid() == [
        ["Operation", "Family", "w8", "w16"],
        ["join_T", "glue", "NE", "EN"],
        ["cut_T", "knife", "UL", HOLE],
    ]
    assert "left, right" in reader.text("#legend")


def test_matrix_has_the_overloads_when_no_c_row_is_left(show):
    assert show(small(), "#view=matrix&api=compat").grid()[1:] == [
        ["cut_T", "alias", "UL", HOLE],
        ["join_T", "glue", HOLE, "EN"],
    ]


def test_what_a_filter_hides_is_no_hole(show):
    rows = [*small().rows, row("x_tie_w8", "", "w8", "emulated native", operation="tie_T")]
    assert show(table(rows), "#view=matrix&target=left&status=emulated").grid()[1:] == [
        ["join_T", "glue", FILTERED, "E"],
        ["tie_T", "glue", "E", HOLE],
    ]


def test_a_function_of_no_type_has_a_column_and_a_filter(show):
    rows = [*small().rows, row("x_wait", "", "", "native native", operation="wait")]
    reader = show(table(rows), "#view=matrix")
    reader.choose(type="no type")
    assert reader.grid() == [["Operation", "Family", "no type"], ["wait", "glue", "NN"]]


def test_a_cell_opens_its_row_and_back_returns(show):
    reader = show(small(), "#view=matrix")
    reader.click(".matrix a:has(.unsupported)")
    assert reader.texts(".open b") == ["x_cut_w8"]
    reader.back()
    assert reader.text("#count") == "2 operations"


@pytest.mark.parametrize("count", [1, 5])
def test_any_number_of_targets(show, count):
    targets = ["__proto__", "id", "support", "constructor", "q"][:count]
    statuses = ["library", "native", "native", "emulated", "unsupported"][:count]
    reader = show(table([row("f", "", "w8", " ".join(statuses), targets)], targets))
    assert [line[3:-1] for line in reader.grid()] == [targets, statuses]
    reader.click("#view-matrix")
    assert reader.grid()[1][2] == "LNNEU"[:count]
