"""Writes pieces of C. Text from a spec enters C only through here."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache

from .problems import EntryError

WIDTH = 100

_KEYWORD_TEXT = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept
const const_cast consteval constexpr constinit continue decltype default delete do double
dynamic_cast else enum explicit export extern false float for friend goto if inline int long
mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public
register reinterpret_cast requires restrict return short signed sizeof static static_assert
static_cast struct switch template this thread_local throw true try typedef typeid typename typeof
union unsigned using virtual void volatile wchar_t while xor xor_eq
"""
KEYWORDS = frozenset(_KEYWORD_TEXT.split())
_HEX_FLOAT = re.compile(r"\b(0x[0-9a-f]*\.?[0-9a-f]*p[-+]?[0-9]{1,4})([fF]?)\b")


def check_identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or name in KEYWORDS:
        raise EntryError(f"{name!r} is not an identifier in both C and C++", name)
    return name


@cache
def one_line(text: str) -> str:
    """`text` without line breaks, control characters or direction overrides."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())


@cache
def comment(text: str) -> str:
    """A block comment that `text` cannot close, nest or splice."""
    safe = re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", one_line(text))
    lines = textwrap.wrap(safe, WIDTH - 6, break_on_hyphens=False, break_long_words=False)
    # A backslash at the end of a line would join the next one to it.
    lines = [line + "." if line.endswith("\\") else line for line in lines]
    return "/* " + "\n * ".join(lines) + " */"


def string(text: str) -> str:
    """A string literal."""
    return '"' + re.sub(r'["\\]|(?<=\?)\?', r"\\\g<0>", one_line(text)) + '"'


def without_hex_floats(text: str) -> str:
    """C++14 has none, so each becomes a decimal that reads back as the same value."""

    def decimal(literal: re.Match[str]) -> str:
        try:
            value = float.fromhex(literal[1])
        except (ValueError, OverflowError):
            return literal[0]  # the compiler will say what is wrong with it
        if not literal[2]:
            return repr(value)
        # Nine digits tell floats apart.
        return f"{float(f'{value:.9g}')!r}{literal[2]}"

    return _HEX_FLOAT.sub(decimal, text)


def call(head: str, arguments: Sequence[str], tail: str = "", indent: str = "") -> list[str]:
    """`head(arguments)tail`, broken after the parenthesis if it is too long for a line."""
    whole = f"{indent}{head}({', '.join(arguments)}){tail}"
    if len(whole) <= WIDTH or not arguments:
        return [whole]
    lines = [f"{indent}{head}(", f"{indent}   "]
    for piece in [*(argument + "," for argument in arguments[:-1]), f"{arguments[-1]}){tail}"]:
        if lines[-1].strip() and len(lines[-1]) + 1 + len(piece) > WIDTH:
            lines.append(f"{indent}   ")
        lines[-1] += " " + piece
    return lines


def target_macro(target: str) -> str:
    return f"DVM_TARGET_{target.upper()}"


def device_macro(target: str) -> str:
    return f"DVM_DEVICE_IS_{target.upper()}"


def none_defined(macros: Iterable[str]) -> str:
    return " && ".join(f"!defined({macro})" for macro in macros)


def feature_macro(feature: str) -> str:
    return f"DVM_FEATURE_{feature.upper()}"


def all_features(features: Iterable[str]) -> str:
    return " && ".join(map(feature_macro, features))


def conditional(branches: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """An #if chain of (condition, lines). An empty condition always holds, and comes last."""
    if not branches[0][0]:
        return list(branches[0][1])
    lines: list[str] = []
    for condition, inside in branches:
        directive = "#elif" if lines else "#if"
        lines += [f"{directive} {condition}" if condition else "#else", *inside]
    return [*lines, "#endif"]
