"""Whatever a vendor's real headers let a program do with their classes, ours do too."""

import pytest

from ..harness import vendors
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run
from .forms import taken

HALVES = ["__half", "__half2", "__half_raw", "__half2_raw"]
BFLOATS = ["bfloat16", "bfloat162", "bfloat16_raw", "bfloat162_raw"]
CUDAS = [*HALVES, *(f"__nv_{name}" for name in BFLOATS)]
CUDAS += [f"__nv_fp{name}" for name in ("8_e4m3", "8x2_e5m2", "8x4_e8m0", "6_e3m2", "4x2_e2m1")]
INCLUDES = "".join(f"#include <cuda_{name}.h>\n" for name in ("fp16", "bf16", "fp8", "fp6", "fp4"))
SWITCHES = [
    ["HALF_CONVERSIONS", "BFLOAT16_CONVERSIONS", "FP8_CONVERSIONS", "FP6_CONVERSION_OPERATORS"],
    ["HALF_OPERATORS", "BFLOAT162_OPERATORS", "FP8_CONVERSION_OPERATORS", "FP4_CONVERSIONS"],
    ["HALF2_OPERATORS", "BFLOAT16_OPERATORS", "FP6_CONVERSIONS", "FP4_CONVERSION_OPERATORS"],
]


def verdicts(switches=()):
    flags = [f"-D__CUDA_NO_{name}__" for name in switches]
    theirs = [*vendors.clang_cuda_command(), "--no-offload-arch=sm_75", "--offload-arch=sm_80"]
    ours = [*vendors.configured("cuda-nvptx", "sm_80"), "-xcuda"]
    return [taken([*command, *flags], INCLUDES, CUDAS) for command in (theirs, ours)]


def test_we_take_every_form_that_cuda_does():
    theirs, ours = verdicts()
    assert len(theirs) > 800
    assert sorted(theirs - ours) == []


@pytest.mark.slow
@pytest.mark.parametrize("switches", SWITCHES, ids=lambda names: names[0])
def test_a_switch_turns_off_what_it_does_in_cuda(switches):
    turned_off = verdicts()[0]
    theirs, ours = verdicts(switches)
    turned_off -= theirs
    assert len(turned_off) > 20
    assert sorted(theirs - ours) == []
    assert sorted(turned_off & ours) == []


@pytest.mark.parametrize(
    ("language", "header", "names"),
    [
        (
            "cuda",
            "cuda_fp8.h",
            ["__half", "__half2", "__nv_bfloat16", "__nv_bfloat162", "__nv_fp8_e4m3"],
        ),
        (
            "hip",
            "hip/hip_fp8.h",
            ["__half", "__half2", "__hip_bfloat16", "__hip_bfloat162", "__hip_fp8_e4m3"],
        ),
    ],
)
@pytest.mark.parametrize("place", ["before", "after"])
def test_a_class_may_be_declared_apart_from_its_header(language, header, names, place):
    parts = ["".join(f"struct {name};" for name in names), f"#include <{header}>"]
    parts = parts if place == "before" else parts[::-1]
    source = "\n".join([*parts, *(f"static_assert(sizeof({name}) > 0);" for name in names)])
    command = [*vendors.configured(f"{language}-amdgcn"), DEVICE_ONLY, "-fsyntax-only", "-"]
    run(*command, input=source)
