"""Runs docs/extending.md, and checks its fp8 type on all 256 values."""

import ctypes
import math
import os
import re
import struct
import sys

import pytest

from ..harness.targets import PLAIN
from ..harness.tools import ROOT, clang, need, run

pytestmark = pytest.mark.xdist_group("walkthroughs")
SECTIONS = re.split(r"^## ", (ROOT / "docs/extending.md").read_text(), flags=re.MULTILINE)[1:]


@pytest.fixture(scope="module")
def follow(tmp_path_factory):
    """Saves a section's files and runs its commands, once; gives their folder and output."""
    tools = tmp_path_factory.mktemp("bin")
    (tools / "devmint").write_text(f'#!/bin/sh\nexec "{sys.executable}" -B -m gen "$@"\n')
    (tools / "devmint").chmod(0o755)
    env = {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": str(ROOT)}
    done = {}

    def follow_section(section):
        if section not in done:
            folder = tmp_path_factory.mktemp("walk")
            for name, text in re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)```", section, re.M | re.S):
                (folder / name).write_text(text)
            commands = re.search(r"```sh\n(.*?)```", section, re.S)[1]
            for tool in {"wasm-interp", "clang-22"} & set(commands.split()):
                need(tool)
            done[section] = folder, run("sh", "-ec", commands, cwd=folder, env=env)
        return done[section]

    return follow_section


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.split(":")[0])
def test_prints_what_the_page_says(section, follow):
    assert follow(section)[1] == re.search(r"```text\n(.*?)```", section, re.S)[1]


@pytest.fixture(scope="module")
def fp8(follow):
    folder, _ = follow(SECTIONS[0])
    flags = ["-O1", "-shared", "-fPIC", "-DDEVMINT_BUILD_BITCODE", "-xc"]
    run(clang(), *flags, folder / "fp8/include/devmint/devmint.h", "-o", folder / "fp8.so")
    library = ctypes.CDLL(str(folder / "fp8.so"))

    def function(name, result, *parameters):
        found = library[f"dvm_{name}"]
        found.restype, found.argtypes = result, parameters
        return found

    return function


BYTE = ctypes.c_uint8
# e5m2 is the upper byte of a binary16, which Python knows.
VALUES = [struct.unpack(">e", bytes([bits, 0]))[0] for bits in range(256)]


def same(a, b):
    return (math.isnan(a) and math.isnan(b)) or (
        a == b and math.copysign(1, a) == math.copysign(1, b)
    )


def nearest(x):
    """To the nearest, ties to even, with infinity standing where 2^16 would."""
    if not math.isfinite(x):
        return x
    steps = [*VALUES[:0x7C], 65536.0]
    bits = min(range(len(steps)), key=lambda bits: (abs(steps[bits] - abs(x)), bits % 2))
    return math.copysign(VALUES[bits], x)


MACHINES = {"nvptx": ["-march=sm_90"], "amdgcn": ["-mcpu=gfx942"], "spirv64": []}


@pytest.mark.parametrize("target", MACHINES)
def test_no_lowering_tuned_for_a_built_in_type_breaks_fp8(target, follow):
    header = follow(SECTIONS[0])[0] / "fp8/include/devmint/devmint.h"
    run(clang(), *PLAIN[target], *MACHINES[target], "-fsyntax-only", "-xc", header)


def test_every_fp8_value_widens(fp8):
    widen = fp8("e5m2_to_f32", ctypes.c_float, BYTE)
    assert [bits for bits in range(256) if not same(widen(bits), VALUES[bits])] == []


@pytest.mark.parametrize(
    ("source", "kind", "nudge"), [("f32", ctypes.c_float, 2**-20), ("f64", ctypes.c_double, 2**-45)]
)
def test_every_fp8_value_and_tie_narrows(source, kind, nudge, fp8):
    narrow = fp8(f"{source}_to_e5m2", BYTE, kind)
    ties = [
        (low + high) / 2
        for low, high in zip(VALUES[:0x7C], [*VALUES[1:0x7C], 65536.0], strict=True)
    ]
    inputs = VALUES + [
        sign * tie * by for tie in ties for sign in (1, -1) for by in (1, 1 - nudge, 1 + nudge)
    ]
    assert [x for x in inputs if not same(VALUES[narrow(x)], nearest(x))] == []


@pytest.mark.parametrize(
    ("name", "to_integer"),
    [
        ("ceil", math.ceil),
        ("floor", math.floor),
        ("trunc", math.trunc),
        ("rint", round),
        ("round", lambda x: math.floor(abs(x) + 0.5)),
    ],
)
def test_every_fp8_value_rounds(name, to_integer, fp8):
    function = fp8(f"{name}_e5m2", BYTE, BYTE)
    wanted = [math.copysign(to_integer(x), x) if math.isfinite(x) else x for x in VALUES]
    assert [bits for bits in range(256) if not same(VALUES[function(bits)], wanted[bits])] == []


def test_every_fp8_pair_has_its_maximum_and_its_atomic_sum(fp8):
    maximum = fp8("max_e5m2", BYTE, BYTE, BYTE)
    add = fp8("atomic_add_e5m2", BYTE, ctypes.POINTER(BYTE), BYTE)
    sums = {
        repr(x): nearest(x) for x in {repr(a + b): a + b for a in VALUES for b in VALUES}.values()
    }
    for a, x in enumerate(VALUES):
        for b, y in enumerate(VALUES):
            numbers = [value for value in (x, y) if not math.isnan(value)] or [math.nan]
            assert same(VALUES[maximum(a, b)], max(numbers, key=lambda v: (v, math.copysign(1, v))))
            cell = BYTE(a)
            assert add(cell, b) == a
            assert same(VALUES[cell.value], sums[repr(x + y)])
