"""A caller's product is rounded before an exact function sees it, and a result before a sum does."""

import re

import pytest

from ..harness.api import api_rows, parameters
from ..harness.syntax import C_API
from ..harness.targets import machine
from ..harness.tools import INCLUDE, clang, run

REAL = ("dvm_f32", "dvm_f64")
# Approximate, only moving values, or, as portable math, built of the functions that are tried.
LEFT_OUT = ("math", "fastmath", "memory", "warp", "atomic", "portable", "portable_special")
LEFT_OUT += ("correctly_rounded", "texture", "warp32", "amd_lanes")
MACHINES = {
    "nvptx": (machine("nvptx", "sm_90", ptx=81), r"fma\."),
    "amdgcn": (machine("amdgcn"), r"v_(pk_)?(fma|ma[cd]_f)"),
    "host": (["--target=x86_64-linux-gnu", "-march=x86-64-v3"], r"vfn?m(add|sub)"),
}


def caller(row, in_arithmetic):
    """Passes its arguments on, or else their squares, and then also adds to the result."""
    kinds = parameters(row)
    declared = [f"{'DVM_GENERIC ' * ('*' in kind)}{kind} a{n}" for n, kind in enumerate(kinds)]
    passed = [f"a{n}" + f" * a{n}" * (in_arithmetic and k in REAL) for n, k in enumerate(kinds)]
    call = f"{row['name']}({', '.join(passed)})" + " + 3" * (
        in_arithmetic and row["returns"] in REAL
    )
    name = f"{row['name']}_{int(in_arithmetic)}_caller"
    return f"{row['returns']} {name}({', '.join(declared)}) {{ return {call}; }}\n"


@pytest.mark.parametrize("target", MACHINES)
def test_nothing_is_fused_across_a_call(target):
    flags, fused = MACHINES[target]
    rows = [
        row
        for row in api_rows()
        if row["api"] == "c"
        and row["family"] not in LEFT_OUT
        and {row["returns"], *parameters(row)} & set(REAL)
    ]
    source = C_API + "".join(caller(row, way) for row in rows for way in (False, True))
    options = ["-O2", "-ffp-contract=fast", INCLUDE, "-S", "-xc", "-", "-o", "-"]
    _, *parts = re.split(r"-- Begin function (\w+)", run(clang(), *flags, *options, input=source))
    counts = {
        name: len(re.findall(fused, body))
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    }
    names = [row["name"] for row in rows]
    assert len(names) > 200
    assert [name for name in names if counts[f"{name}_1_caller"] > counts[f"{name}_0_caller"]] == []


ROUND_TRIPS = {
    "float f(float x)": "dvm_f16_to_f32(dvm_f32_to_f16(x))",
    "double f(double x)": "dvm_f64_to_f32(x)",
    "float f(dvm_f16 x, dvm_f16 y)": "dvm_f16_to_f32(dvm_div_f16(x, y))",
    "float f(dvm_f16 x)": "dvm_f16_to_f32(dvm_sqrt_f16(x))",
    "float f(dvm_f32 x, dvm_f32 y)": "dvm_f16_to_f32(dvm_float2_to_f16x2((dvm_float2){x, y}).y)",
}


@pytest.mark.parametrize("target", MACHINES)
def test_fast_math_deletes_no_rounding(target):
    functions = (
        f"{head.replace(' f(', f' f{n}(')} {{ return {call}; }}\n"
        for n, (head, call) in enumerate(ROUND_TRIPS.items())
    )
    options = ["-O2", "-ffast-math", INCLUDE, "-S", "-xc", "-", "-o", "-"]
    code = run(clang(), *MACHINES[target][0], *options, input=C_API + "".join(functions))
    narrowing = r"cvt[._](rn\.|pk_)?(f16(x2)?[._]f32|f32[._]f64)|v_sqrt_f16|mixlo|cvtps2ph|cvtsd2ss"
    bodies = code.split("-- Begin function f")[1:]
    assert [bool(re.search(narrowing, body)) for body in bodies] == [True] * len(ROUND_TRIPS)
