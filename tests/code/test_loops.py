"""What the optimizer may do with a loop that calls devmint, under the manual's commands."""

import re

import pytest

from ..bench.whole_kernels import SHAPES
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import run, unavailable
from ..harness.vendors import configured
from . import costs, inner_loops


def compiled(name, source, *flags):
    language = ["-xcuda"] * (name in ("cuda-nvptx", "compat"))
    command = [*configured(name), DEVICE_ONLY, "-w", "-O2", "-S", *flags, *language]
    return run(*command, "-", "-o", "-", input=source)


def test_a_pure_call_is_made_once_for_two_branches():
    source = """__global__ void k(double *p, int again) {
      const double x = p[0];
      p[1] = 1 / (1 + sqrt(x));
      if (again) p[2] = 3 / (1 + sqrt(x));
    }"""
    assert compiled("cuda-nvptx", source).count("sqrt.rn") == 1


def test_a_product_is_not_fused_through_an_fma_by_one():
    source = "__global__ void k(float *p) { *p = fmaf(p[1] * p[2], 1, p[3]); }"
    assert re.findall(r"\b(mul|fma)\.[a-z.]*f32", compiled("cuda-nvptx", source)) == ["mul", "fma"]


def test_a_barrier_leaves_a_private_array_in_registers():
    source = """__global__ void k(float *out, int steps, int keep) {
      float sums[8] = {};
      _Pragma("nounroll") for (int step = 0; step < steps; step++) {
        __syncthreads();
        for (float &sum : sums) sum = sum * 0.5F + out[step];
        __syncthreads();
      }
      *out = sums[keep];
    }"""
    _, between, after = compiled("cuda-nvptx", source).split("bar.sync")
    assert ".local" not in between
    assert "ld.local" in after


@pytest.mark.parametrize("name", ["cuda-nvptx", "compat"])
def test_an_inlined_helpers_restrict_accesses_stay_on_their_side_of_a_barrier(name):
    source = """__device__ __forceinline__ void wait() { __syncthreads(); }
    __device__ __forceinline__ void swap(int *__restrict__ p, int t) {
      const int before = p[t];
      wait();
      p[t ^ 1] = before + 100;
      wait();
      p[t] += 1000;
    }
    __global__ void k(int *p) { swap(p, threadIdx.x); }"""
    steps = re.findall(r"\b(ld(?=\.global)|st(?=\.global)|bar)\.", compiled(name, source))
    assert steps == ["ld", "bar", "st", "bar", "ld", "st"]


def test_no_benchmark_kernel_changed_its_inner_loops():
    if costs.compilers() != costs.read()[0]:
        unavailable(f"the counts are for {costs.read()[0]}")
    now = inner_loops.measured()
    assert sorted(now) == sorted(name for name, _, _ in SHAPES)
    assert now == inner_loops.recorded(), "if meant, run `python -m tests.code.inner_loops`"


BY_NAME = "__expf(x) + __logf(x) + __sinf(x)"
HARDWARE = {"amdgcn": r"v_(exp|log|sin)_f32", "nvptx": r"(ex2|lg2|sin)\.approx"}


@pytest.mark.parametrize("name", ["cuda-amdgcn", "hip-amdgcn", "cuda-nvptx"])
@pytest.mark.parametrize(
    ("value", "flag"),
    [
        (BY_NAME, "-O2"),
        (BY_NAME.replace("__", ""), "-ffast-math"),
        (BY_NAME.replace("__", ""), "-fgpu-approx-transcendentals"),
    ],
    ids=["by-name", "fast-math", "approximate"],
)
def test_the_fast_functions_are_the_hardwares(name, value, flag):
    source = f"__global__ void k(float *out, float x) {{ *out = {value}; }}"
    pattern = HARDWARE[name.partition("-")[2]]
    assert len(set(re.findall(pattern, compiled(name, source, flag)))) == 3
    assert not re.search(pattern, compiled(name, source, flag, "-DDEVMINT_PORTABLE_MATH"))


@pytest.mark.parametrize(
    ("name", "bounds", "waves"),
    [("hip-amdgcn", "256, 8", ["8"]), ("cuda-amdgcn", "512, 2", ["4"]), ("hip-amdgcn", "256", [])],
)
def test_launch_bounds_ask_amd_for_waves(name, bounds, waves):
    ir = compiled(name, f"__global__ void __launch_bounds__({bounds}) k() {{}}", "-emit-llvm")
    assert re.findall(r'"amdgpu-waves-per-eu"="(\d+)"', ir) == waves
