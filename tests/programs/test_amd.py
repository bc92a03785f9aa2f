"""AMD's matrix instructions and moves between lanes: that they are used, and what they give."""

import re
from itertools import product

import pytest

from ..code.machine_code import amdgcn_bodies
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run
from .programs import (
    HERE,
    AsAmdgcnIr,
    ByTheManual,
    configured,
    every_kernel_on,
    recorded,
    words_on,
)

HIDDEN = "00000000"  # a row that fragments.cu leaves out where the layout is AMD's
FLOATS = "f32_4x4x1f32 i32_4x4x4i8"
BLOCKS = "f32_4x4x4_16b_f16 f32_4x4x4_16b_bf16 f32_4x4x1_16b_f32 i32_4x4x4_16b_i8"
TILES = "f32_16x16x16_f16 f32_16x16x16_bf16 i32_16x16x16_iu8"
INSTRUCTIONS = {
    "gfx908": f"{FLOATS} f32_4x4x4f16 f32_4x4x2bf16",
    "gfx90a": FLOATS,
    "gfx942": BLOCKS,
    "gfx950": BLOCKS,
    "gfx1100": f"{TILES} i32_16x16x16_iu4",
    "gfx1201": f"{TILES} i32_16x16x32_iu4",
    "gfx1030": "",
}
SUMS = """
template <class T> __device__ T sums(T x) {
  for (int d = 16; d > 0; d /= 2) x += __shfl_xor_sync(0xffffffff, x, d);
  for (int d = 16; d > 0; d /= 2) x += __shfl_down_sync(0xffffffff, x, d);
  for (int d = 1; d < 32; d *= 2) x += __shfl_up_sync(0xffffffff, x, d);
  for (int d = 4; d > 0; d /= 2) x += __shfl_down_sync(0xffffffff, x, d, 8);
  return __shfl_sync(0xffffffff, x, 0) + __shfl_sync(0xffffffff, x, 3, 4);
}
extern "C" __global__ void floats(float *x) { x[threadIdx.x] = sums(x[threadIdx.x]); }
extern "C" __global__ void doubles(double *x) { x[threadIdx.x] = sums(x[threadIdx.x]); }
"""


def chips(every, *quick):
    return [pytest.param(arch, marks=[pytest.mark.slow] * (arch not in quick)) for arch in every]


def assembly(arch, source):
    command = [*configured(arch), DEVICE_ONLY, "-O2", f"-I{HERE}", "-DKERNELS_ONLY", "-S"]
    return run(*command, "-xhip", "-", "-o", "-", input=source)


@pytest.mark.parametrize("arch", chips(filter(INSTRUCTIONS.get, INSTRUCTIONS), "gfx942", "gfx1100"))
def test_products_are_cudas(arch, work):
    record = recorded("fragments")
    threads = {kernel: count for kernel, (count, _) in record.items()}
    got = every_kernel_on(ByTheManual(arch, arch=arch), work, "fragments", threads)
    for kernel, (_, wanted) in record.items():
        rows = [pair for pair in zip(got[kernel], wanted, strict=True) if pair[0] != HIDDEN]
        assert 5 * len(rows) >= len(wanted)
        assert [own for own, _ in rows] == [cudas for _, cudas in rows], kernel


@pytest.mark.parametrize("arch", chips(INSTRUCTIONS))
def test_each_factor_that_a_chip_has_takes_its_instruction(arch):
    code = assembly(arch, '#include "fragments.cu"')
    assert {*re.findall(r"\tv_(?:mfma|wmma)_(\w+)", code)} == {*INSTRUCTIONS[arch].split()}


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1030", "gfx1201"])
def test_sums_and_scans_need_no_addresses(arch):
    bodies = amdgcn_bodies(assembly(arch, SUMS))
    # On gfx9, LLVM unrolls the loops of doubles too late to show their constants.
    for kernel in ("floats", "doubles")[: 1 if arch == "gfx90a" else 2]:
        assert "_dpp" in bodies[kernel]
        assert "ds_bpermute" not in bodies[kernel]


def sources(own, lane, width, lanes):
    """The lanes that CUDA's four shuffles read."""
    width, lane = min(width, lanes), lane % lanes
    first = own // width * width
    up, down, flipped = own - lane, own + lane, own ^ lane
    return (
        first + lane % width,
        up if up >= first else own,
        down if down < first + width else own,
        flipped if flipped < first + width else own,
    )


@pytest.mark.parametrize(
    "route",
    [
        AsAmdgcnIr("wave64", arch="gfx90a"),
        AsAmdgcnIr("wave32", arch="gfx1100"),
        pytest.param(
            AsAmdgcnIr("either", ("-mwavefrontsize64",), arch="gfx1100"), marks=pytest.mark.slow
        ),
    ],
    ids=lambda route: route.name,
)
@pytest.mark.parametrize(("kernel", "step"), [("dense", 1), ("sparse", 3)])
def test_shuffles_by_constants_read_cudas_lanes(route, kernel, step, work):
    cases = [*product(range(35), (1, 2, 4, 8, 16, 32, 64))]
    got = words_on(route, work, "hip_constant_lanes", kernel, 64, len(cases))
    for (row, (lane, width)), own in product(enumerate(cases), range(0, 64, step)):
        read = got[64 * row + own].to_bytes(4, "little")
        wanted = sources(own, lane, width, route.lanes)
        there = [place for place, source in enumerate(wanted) if source % step == 0]
        assert [read[i] for i in there] == [wanted[i] for i in there], (lane, width, own)
