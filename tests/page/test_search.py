"""Search and filters."""

import pytest

from .tables import small

pytestmark = pytest.mark.xdist_group("browser")

EVERY = ["x_cut_w8", "x_join_w8", "x_join_w16", "x_join", "join", "snip"]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("X_CUT", ["x_cut_w8"]),
        ("x_join_w16", ["x_join_w16", "join"]),
        ("undoes byte", ["snip"]),
        ("libsaw", ["x_cut_w8"]),
        ("ulp", ["join"]),
        ("join(long word *,long word)", ["join"]),
        ("join", ["join", "x_join_w8", "x_join_w16", "x_join", "x_cut_w8", "snip"]),
        ("   ", EVERY),
        (".*", []),
    ],
)
def test_search_finds_every_word_and_puts_names_first(show, query, names):
    reader = show(small())
    reader.search(query)
    assert reader.names() == names


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"family": "knife"}, ["x_cut_w8"]),
        ({"api": "compat"}, ["join", "snip"]),
        ({"type": "w16"}, ["x_join_w16", "join"]),
        ({"status": "library"}, ["x_cut_w8", "snip"]),
        ({"status": "native", "target": "right"}, ["x_join_w16", "join"]),
        ({"status": "library", "target": "left"}, []),
        ({"peer": "cuda"}, ["join"]),
        ({"peer": "not cuda"}, ["snip"]),
        ({"family": "glue", "api": "c", "type": "w8"}, ["x_join_w8"]),
    ],
    ids=str,
)
def test_filters(show, filters, names):
    reader = show(small())
    reader.choose(**filters)
    assert reader.names() == names
    reader.choose(**dict.fromkeys(filters, "all"))
    assert reader.names() == EVERY


def test_target_filter_keeps_only_its_column(show):
    reader = show(small())
    reader.choose(target="right", peer="chipstar")
    assert reader.grid() == [
        ["Signature", "Family", "API", "right", "Offered by"],
        ["void join(long word*, long word)", "glue", "compat", "native", "cuda, chipstar"],
    ]
    assert reader.text("#count") == "1 signature"


def test_clear_recovers_from_no_match(show):
    reader = show(small(), "#q=absent&family=glue")
    assert reader.text("#results") == "Nothing matches."
    reader.click("#clear")
    assert reader.names() == EVERY
    assert reader.page.input_value("#search") == ""
