"""A stored type that joins small_float is right on all 256 values."""

import ctypes
import math
import struct

import pytest

from ..harness.targets import PLAIN
from ..harness.tools import ROOT, clang, devmint, output, run

pytestmark = pytest.mark.xdist_group("small-float")


@pytest.fixture(scope="module")
def fp8_tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("fp8")
    output(devmint("generate", "--spec", ROOT / "tests/released/format-1/fp8.toml", "--out", tree))
    return tree


@pytest.fixture(scope="module")
def fp8(fp8_tree):
    names = ["e5m2_to_f32", "f32_to_e5m2", "f64_to_e5m2", "max_e5m2", "atomic_add_e5m2"]
    names += [f"{name}_e5m2" for name in ("ceil", "floor", "trunc", "rint", "round")]
    # The functions are static, so only those whose addresses are taken get compiled.
    source = "#include <devmint/devmint.h>\n"
    source += "".join(f"void *{name} = (void *)dvm_{name};\n" for name in names)
    flags = ["-O1", "-shared", "-fPIC", f"-I{fp8_tree}/include", "-xc"]
    run(clang(), *flags, "-", "-o", fp8_tree / "fp8.so", input=source)
    library = ctypes.CDLL(str(fp8_tree / "fp8.so"))

    def function(name, result, *parameters):
        return ctypes.CFUNCTYPE(result, *parameters)(ctypes.c_void_p.in_dll(library, name).value)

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
def test_no_lowering_tuned_for_a_built_in_type_breaks_fp8(target, fp8_tree):
    header = fp8_tree / "include/devmint/devmint.h"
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
