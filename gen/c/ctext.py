"""Writes pieces of C. Text from a spec enters C only through here."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache

WIDTH = 100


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
