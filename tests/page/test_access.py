"""Colour schemes, the keyboard and narrow windows."""

import re

import pytest

from .tables import large, small

pytestmark = pytest.mark.xdist_group("browser")


def luminance(colour):
    """Relative luminance, as WCAG 2 defines it."""
    channels = [int(number) / 255 for number in re.findall(r"\d+", colour)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_scheme_follows_the_system_and_is_legible(show, scheme):
    reader = show(small(), "#view=matrix", scheme)
    assert (luminance(reader.style("body", "backgroundColor")) < 0.5) == (scheme == "dark")
    marks = [
        f".matrix .{name}" for name in ("native", "emulated", "library", "unsupported", "hole")
    ]
    assert len({reader.style(mark, "backgroundColor") for mark in marks}) == len(marks)
    for part in ["body", ".line", "#view-matrix", *marks]:
        low, high = sorted(luminance(reader.style(part, p)) for p in ("color", "backgroundColor"))
        assert (high + 0.05) / (low + 0.05) >= 4.5, part


def test_a_row_is_found_opened_and_closed_by_keyboard(show):
    reader = show(small())
    reader.press("/", "w", "1", "6", "ArrowDown", "ArrowDown", "Enter")
    assert reader.page.input_value("#search") == "w16"
    assert reader.texts(".open b") == ["join"]
    reader.press("Escape")
    assert reader.details() == {}
    assert reader.focused() == "void join(long word*, long word)"


def test_arrows_move_in_the_matrix(show):
    reader = show(small(), "#view=matrix")
    reader.press("/")
    visited = []
    for key in ["Down", "Right", "Down", "Left", "Down", "Up"]:
        reader.press(f"Arrow{key}")
        visited.append(reader.focused())
    assert visited == ["NE", "EN", "EN", "NE", "UL", "NE"]


def test_tab_reaches_every_control_before_the_results(show):
    reader = show(large(200))
    controls = "search view-table view-matrix family api type target chip status peer lacks clear"
    for control in [*controls.split(), "previous", "page", "next"]:
        reader.press("Tab")
        assert reader.focused() == control
    reader.press("Enter")
    assert (reader.fragment(), reader.focused()) == ("#page=2", "next")


@pytest.mark.parametrize(
    ("fragment", "part"), [("#row=c:c_op0_w0(w0*,w0)", "#results"), ("#view=matrix", "html")]
)
def test_only_the_matrix_scrolls_sideways_in_a_narrow_window(show, fragment, part):
    reader = show(large(200), fragment, width=320)
    assert reader.page.is_visible(".line")
    for selector in ("html", part):
        assert reader.page.eval_on_selector(selector, "(e) => e.scrollWidth - e.clientWidth") == 0
