"""Specs for the generator's tests."""

import textwrap
from functools import cache

import pytest

from gen.library import build
from gen.problems import UserError

TWICE = """
[[op]]
name = "twice_{T}"
each = { T = "real" }
sig = "{T}({T} x)"
doc = "Twice x."
lower = [{ body = "twice.c" }]
"""
TWICE_BODY = "/* One addition. */\nT FN(T x) {\n  return x + x;\n}\n"


@cache
def built_in():
    return build()


def write_spec(folder, text=TWICE, name="mine.toml", **bodies):
    """Writes an overlay, whose own text starts on line 2, and C files beside it."""
    for stem, body in {"twice": TWICE_BODY, **bodies}.items():
        (folder / f"{stem}.c").write_text(body)
    (folder / name).write_text(
        "format = 1\n" + textwrap.dedent(text).lstrip("\n"), encoding="utf-8"
    )
    return folder / name


def faults(*files):
    with pytest.raises(UserError) as caught:
        build(files)
    return str(caught.value).split("\n")


def snapshot(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
