"""A body's constants keep the values that a C compiler gives them."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from gen.c.hex_floats import without_hex_floats

from ..harness.tools import clang, run

# Ties and near ties in float and in double are runs of 0 or of f, and then a last digit.
_DIGITS = st.lists(st.sampled_from([*"1358aAF", "00000", "fffff"]), max_size=6).map("".join)
_POWERS = st.integers(-160, 130) | st.integers(-1090, -1010) | st.integers(1000, 1030)
LITERALS = st.builds(
    "0{}1.{}{}{}{}".format,
    *(st.sampled_from("xX"), _DIGITS, st.sampled_from("pP"), _POWERS),
    st.sampled_from(["", "f", "F", "L", "f16"]),
)


@settings(derandomize=True, max_examples=10, deadline=None, database=None)
@given(st.lists(LITERALS, min_size=100, max_size=100))
@example(["0x1.000001p0f", "0x1.921fb50000001p1f", "0x.8p1", "0x0p0f", "0x1p-150f", "0x3p-9999L"])
def test_the_compiler_reads_the_same_value(literals):
    decimals = list(map(without_hex_floats, literals))
    assert not any("x" in decimal.lower() for decimal in decimals)
    source = "".join(
        f'static_assert({a} == {b} && sizeof({a}) == sizeof({b}), "");\n'
        for a, b in zip(literals, decimals, strict=True)
    )
    run(clang(), "-xc++", "-w", "-fsyntax-only", "-", input=source)


def test_strings_comments_and_names_stay():
    text = """sizeof "0x1p3" + '"' + 0x1p3 /* 0x1p3 */ + a0x1p3 + "\\" 0x1p3" // 0x1p3"""
    assert without_hex_floats(text) == text.replace("+ 0x1p3 ", "+ 8.0 ")
