"""Text stays text, and the page stands alone."""

import pytest

from .tables import row, small, table

pytestmark = pytest.mark.xdist_group("browser")

HOSTILE = [
    "</script><script>document.title = 'ran'</script>",
    "<!--<script>",
    "\"'><img src=missing.png onerror=\"document.title = 'ran'\">",
    "a\u2028b\u2029c \\u003c \\ &amp; \N{GRINNING FACE} é",
    "{{ 1 + 1 }} ${1} #a&row=b+c%28 100%",
]


@pytest.mark.parametrize("text", HOSTILE, ids=["end", "comment", "quotes", "unicode", "syntax"])
def test_text_from_a_spec_stays_text(show, text):
    prose = ["family", "returns", "c_name", "operation", "meaning", "accuracy", f"{text}_how"]
    reader = show(
        table([row(text, text, text, "native", [text], **dict.fromkeys(prose, text))], [text])
    )
    assert reader.grid()[1][:2] == [f"{text} {text}({text})", text]
    reader.search(text)
    for name in ("family", "type", "target"):
        reader.page.select_option(f"#{name}", index=1)
    reader.click(".line a")
    reader.page.reload()
    details = reader.details()
    assert [details["Meaning"], details["Accuracy"], details["C name"]] == [text] * 3
    assert details[text] == f"native {text}"
    reader.click("#view-matrix")
    assert reader.grid() == [["Operation", "Family", text], [text, text, "N"]]
    assert reader.page.title() == "devmint API"
    assert reader.texts("img, #notice:not(:empty)") == []


def test_no_view_loads_anything(show):
    """The `show` fixture also watches the requests of this and every other test."""
    reader = show(small())
    reader.click(".line a")
    reader.click("#view-matrix")
    assert reader.page.evaluate("performance.getEntriesByType('resource')") == []
    assert reader.texts("[src], [href]:not([href^='#'], [href^='data:'])") == []
