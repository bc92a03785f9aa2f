"""No loop of the replacements for libdevice has the form that ptxas 13.0 makes endless."""

import re

import pytest

from . import bundle, calls

# A counter goes down, and the loop ends when it has wrapped around.
WRAPPING = re.compile(
    r"add\.s32\s+(%r\d+), \1, -\d+;(?:\n\t.*){0,12}?"
    r"\n\tsetp\.[lg][te]\.u32\s+(%p\d+), \1, -\d+;(?:\n\t.*){0,6}?\n\t@!?\2 bra"
)


def test_the_pattern_finds_such_a_loop():
    loop = "add.s32 %r7, %r7, -4;\n\tsetp.lt.u32 %p2, %r7, -3;\n\t@%p2 bra $L__BB2_19;"
    assert WRAPPING.search(loop)


@pytest.mark.slow
@pytest.mark.parametrize("files", [calls.FILES, calls.TUNED], ids=["portable", "tuned"])
def test_no_loop_ends_by_wrapping_around(files, work):
    module = calls.module(work, "nvptx", calls.rows("nvptx"), files=files)
    code = bundle.ROUTE.module(work, module).read_text()
    assert "Inner Loop Header" in code
    assert not WRAPPING.search(code)
