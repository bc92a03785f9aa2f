"""Specs for the generator's tests."""

import re
import textwrap
from functools import cache
from unittest import mock

import pytest

from gen.base.problems import UserError
from gen.pipeline import build
from gen.read import built_in as built_in_files

# Families that need no others.
SMALL = ("bits", "half", "integer", "minmax", "rounding")
_EVERY_FILE = built_in_files.spec_files()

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
    """The whole built-in spec, even where a test has put a part of it in its place."""
    with mock.patch.object(built_in_files, "spec_files", lambda: _EVERY_FILE):
        return build()


@cache
def files_of(*families):
    """The built-in files of these families, and those that define no function."""

    def is_wanted(text):
        names = re.findall(r"^\[family\.(\w+)", text, re.MULTILINE)
        return set(names) <= set(families) if names else "[[wrapper]]" not in text

    return [file for file in _EVERY_FILE if is_wanted(file.read_text())]


def only_types():
    """Within it, overlays lie over the types and targets alone."""
    return mock.patch.object(built_in_files, "spec_files", files_of)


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
