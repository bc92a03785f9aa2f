"""Links to rows, and the rest of the state in the URL."""

import pytest

from .tables import large, small, table

pytestmark = pytest.mark.xdist_group("browser")

JOIN = "#row=compat:join(long+word*,long+word)"


def test_a_link_opens_and_highlights_its_row(show):
    reader = show(small(), JOIN)
    assert reader.texts(".open b") == ["join"]
    assert reader.style(".open", "backgroundColor") != reader.style(".line", "backgroundColor")
    assert reader.details() == {
        "Meaning": "Sticks together.",
        "Accuracy": "2 ulp",
        "C name": "x_join_w16",
        "Family": "glue, compat API",
        "Peers": "Offered by cuda, chipstar. Not offered by hip.",
        "Link": JOIN,
        "left": "emulated Because left says so.",
        "right": "native Because right says so.",
    }


def test_a_click_opens_and_closes_a_row(show):
    reader = show(small())
    reader.click("b:text-is('join')")
    assert reader.fragment() == JOIN
    reader.click(".open a")
    assert reader.details() == {}


def test_a_link_tells_overloads_and_apis_apart(show):
    join = small().rows[4]
    others = [join | {"params": "byte", "c_name": "other"}, join | {"api": "c", "c_name": "other"}]
    assert show(table([*others, join]), JOIN).details()["C name"] == "x_join_w16"


def test_a_link_scrolls_to_a_row_on_a_later_page(show):
    many = large(500)
    reader = show(many, "#row=generic:generic_op10_w9(w9*,w9)")
    assert reader.texts(".open b") == ["generic_op10_w9"]
    for part in (".open", "#details"):
        box = reader.page.locator(part).bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= reader.page.viewport_size["height"]


def test_a_link_wins_over_filters_that_hide_its_row(show):
    reader = show(small(), f"{JOIN}&family=knife&view=matrix")
    assert reader.texts(".open b") == ["join"]
    assert reader.page.input_value("#family") == "all"


def test_a_stale_or_broken_link_says_so(show):
    reader = show(small(), "#row=c:gone()&family=lost&page=-3&view=x&constructor=1&%E0%A4%A")
    assert (
        reader.text("#notice") == "This table has no row c:gone(). This table has no family lost."
    )
    assert len(reader.names()) == len(small().rows)


def test_state_survives_a_reload(show):
    reader = show(small())
    filters = {"family": "glue", "api": "compat", "type": "w16", "target": "left"}
    filters |= {"status": "emulated", "peer": "not hip"}
    reader.search("long word")
    reader.choose(**filters)
    reader.click("#view-matrix")
    reader.page.reload()
    assert {name: reader.page.input_value(f"#{name}") for name in filters} == filters
    assert reader.page.input_value("#search") == "long word"
    assert reader.grid()[1:] == [["join_T", "glue", "E"]]


def test_back_undoes_a_filter_but_not_each_letter(show):
    reader = show(small())
    reader.choose(api="compat")
    reader.page.type("#search", "snip")
    assert reader.names() == ["snip"]
    reader.back()
    assert len(reader.names()) == len(small().rows)
