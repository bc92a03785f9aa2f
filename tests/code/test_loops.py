"""What the optimizer may do with a loop that calls devmint, under the manual's commands."""

import re

import pytest

from ..bench.whole_kernels import SHAPES
from ..harness.targets import DEVICE_ONLY, GPUS
from ..harness.tools import run, unavailable
from ..harness.vendors import CUDA_HEADERS, configured
from . import baseline, inner_loops
from .calls import SLOT, shared_with

WITH_EFFECTS = ("atomic", "async_copy", "grid", "memory", "misc", "sync", "warp")
FIRST_ROUND = 12345


def compiled(name, source, *flags):
    language = ["-xcuda"] * (name == "cuda-nvptx")
    command = [*configured(name), DEVICE_ONLY, "-w", "-O2", "-S", *flags, *language]
    return run(*command, "-", "-o", "-", input=source)


def invariant(call, number):
    loads = "".join(
        f"const {kind} a{slot} = *({kind} *)(row + {SLOT * slot}); "
        for slot, kind in enumerate(call.parameters)
    )
    arguments = ", ".join(f"a{slot}" for slot in range(len(call.parameters)))
    return (
        f'extern "C" __global__ void k{number}(char *row, {call.result} *out, volatile long *rounds) '
        f'{{ {loads}long i = {FIRST_ROUND}; _Pragma("nounroll") do {{ '
        f"out[i] = {call.name}({arguments}); }} while (++i < *rounds); }}\n"
    )


def left_in_their_loops(target, calls):
    """The calls of which a loop's first block still has a function, an intrinsic or assembly."""
    source = CUDA_HEADERS + "".join(invariant(call, n) for n, call in enumerate(calls))
    ir = compiled(f"cuda-{target}", source, "-emit-llvm")
    kernels = dict(re.findall(r"(?ms)^define [^@]*@k(\d+)\((.*?)^}", ir))
    assert len(kernels) == len(calls)

    def first_block(kernel):
        [block] = [b for b in kernel.split("\n\n") if re.search(rf"phi .*\b{FIRST_ROUND},", b)]
        return block

    return [
        call.signature
        for number, call in enumerate(calls)
        if re.search(r"\bcall (?!.*llvm\.lifetime)", first_block(kernels[str(number)]))
    ]


def pure_calls(target):
    return [
        call
        for call in shared_with("cuda", target)
        if call.family not in WITH_EFFECTS
        and call.parameters
        and not any("*" in kind or kind == "void" for kind in (call.result, *call.parameters))
    ]


@pytest.mark.parametrize("target", GPUS)
def test_a_pure_call_leaves_a_loop_that_does_not_change_its_arguments(target):
    calls = pure_calls(target)
    assert len(calls) > 900
    assert left_in_their_loops(target, calls) == []


def test_a_pure_call_is_made_once_for_two_branches():
    source = """__global__ void k(double *p, int again) {
      const double x = p[0];
      p[1] = 1 / (1 + sqrt(x));
      if (again) p[2] = 3 / (1 + sqrt(x));
    }"""
    assert compiled("cuda-nvptx", source).count("sqrt.rn") == 1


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


def test_no_benchmark_kernel_changed_its_inner_loops():
    if baseline.compilers() != baseline.read()[0]:
        unavailable(f"the counts are for {baseline.read()[0]}")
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
