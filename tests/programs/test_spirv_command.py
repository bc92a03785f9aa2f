"""`devmint spirv` gives modules that run and that Intel's GPU compiler takes, or names a line."""

import re
from pathlib import Path
from random import Random

import pytest

from ..code.calls import Call, typed
from ..harness import spirv, words
from ..harness.programs import Program
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import OUT, clang, complaint, devmint, need, run
from . import early_returns
from .programs import configured, device_runner

HERE = Path(__file__).parent
SHARES = 4
# As docs/porting.md has it: this release of the compiler reads no clock, and dg2 has no double.
LACKING = {
    "pvc": "clock",
    "dg2-g10": r"clock|f64|double|dvm_cr_|dvm_(portable_)?(jn|yn|powi)_"
    r"|dvm_\w*(add|sub|mul|div|fma|rcp|sqrt|reduce)\w*_(e8m0|tf32)",
}
SHARING = """extern __shared__ unsigned char bytes[];
__device__ unsigned second_byte_of(unsigned word) { return bytes[4 * word + 1]; }
extern "C" __global__ void mirror(unsigned *p) {
  extern __shared__ unsigned staged[];
  staged[threadIdx.x] = p[threadIdx.x] << 8;
  __syncthreads();
  p[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x] + second_byte_of(threadIdx.x);
}
"""
# Word t starts as t.
AFTER_EARLY_RETURNS = {
    "tree_sum": [2016, *range(1, 64)],
    "guarded": [(t + 5) % 40 + 100 * (t % 3) if t < 40 else t for t in range(64)],
    "votes": [t if t % 4 == 0 else 32 + 100 + 1000 * (t > 32) * 16 for t in range(64)],
    "whole_warps": [t if t < 32 else 4 * sum(range(32, 64)) for t in range(64)],
}


def attempt_on(text, folder, *options, name="k.cu"):
    (folder / name).write_text(text)
    return devmint("spirv", folder / name, "--out", folder / "k.spv", *options)


def module_of(text, folder, *options):
    result = attempt_on(text, folder, *options)
    assert result.returncode == 0, result.stderr
    return folder / "k.spv"


def build_for_intel(module, device):
    command = [need("ocloc"), "compile", "-spirv_input", "-file", module, "-device", device]
    assert "Build succeeded" in run(*command, cwd=module.parent)


def test_extern_arrays_are_one_memory_of_the_given_size(work, tmp_path):
    module = module_of(SHARING, tmp_path, "--shared-bytes", "256")
    spirv.validate(module)
    command = [device_runner(work, "opencl", words.DRIVER), module, "mirror", "64", "64"]
    printed = Program(command, spirv.opencl_environment(work)).run()
    assert list(map(int, printed.split())) == [((63 - t) << 8) + t for t in range(64)]
    build_for_intel(module, "dg2-g10")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_threads_may_return_before_a_barrier(level, work, tmp_path):
    module = module_of((HERE / "early_returns.cu").read_text(), tmp_path, "--", level)
    spirv.validate(module)
    runner = [device_runner(work, "opencl", words.DRIVER), module]
    for kernel, wanted in AFTER_EARLY_RETURNS.items():
        printed = Program([*runner, kernel, "64", "64"], spirv.opencl_environment(work)).run()
        assert list(map(int, printed.split())) == wanted, kernel
    build_for_intel(module, "dg2-g10")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_random_kernels_with_early_returns_agree_with_a_model(seed, work, tmp_path):
    bodies = {f"k{i}": early_returns.statements(Random(8 * seed + i)) for i in range(8)}
    module = module_of("".join(map(early_returns.kernel, bodies, bodies.values())), tmp_path)
    spirv.validate(module)
    asked = [word for name in bodies for word in (name, "64", str(early_returns.WORDS))]
    command = [device_runner(work, "opencl", words.DRIVER), module, *asked]
    printed = Program(command, spirv.opencl_environment(work)).run()
    wanted = [word for body in bodies.values() for word in early_returns.modelled(body)]
    assert list(map(int, printed.split())) == wanted


@pytest.mark.parametrize(
    ("condition", "may_differ"),
    [
        ("blockIdx.x < n && p[blockIdx.x]", False),
        ("__syncthreads_or(p[threadIdx.x])", False),
        ("p[threadIdx.x]", True),
        ("atomicAdd(p, 1)", True),
        ("[&] { if (threadIdx.x) { *p = 1; return n; } p[n] = 2; return n / p[1]; }()", True),
        ("[&] { int i = 0; while (p[i] < threadIdx.x) i++; return i; }()", True),
    ],
    ids=["block", "vote", "thread", "atomic", "branch", "loop"],
)
def test_only_a_kernel_whose_threads_may_differ_runs_in_rounds(condition, may_differ, tmp_path):
    text = f"""__global__ void k(int *p, int n) {{
      if ({condition}) return;
      for (int i = 0; i < n; i++) {{ if (threadIdx.x < i) p[i] = n; __syncthreads(); }}
    }}"""
    assert (b"dvm_impl_busy" in module_of(text, tmp_path).read_bytes()) == may_differ


def test_printf_has_its_extension_wherever_it_is_called(tmp_path):
    text = '__global__ void hello() { printf("hello"); }\n__global__ void k(int *p) { *p = 1; }'
    code = run(need("spirv-dis"), module_of(text, tmp_path))
    assert code.count('OpExtension "SPV_EXT_relaxed_printf_string_address_space"') == 1


@pytest.mark.parametrize(
    "body",
    [
        "while (at != last) *at++ = threadIdx.x;",
        "__shared__ int cells[4]; *last = __isShared(*at ? cells : at);",
    ],
    ids=["comparison", "space"],
)
def test_intels_compiler_takes_what_is_done_with_pointers(body, tmp_path):
    build_for_intel(
        module_of(f"__global__ void k(int *at, int *last) {{ {body} }}", tmp_path), "pvc"
    )


@pytest.mark.parametrize(
    ("call", "version"), [("atomicAdd(p, __syncthreads_count(*p))", "1.1"), ("__any(*p)", "1.3")]
)
def test_a_module_asks_for_the_oldest_version_that_has_its_instructions(call, version, tmp_path):
    module = module_of(f"__global__ void k(int *p) {{ p[1] = {call}; }}", tmp_path)
    assert f"; Version: {version}\n" in run(need("spirv-dis"), module)
    spirv.validate(module)


def test_each_call_that_stays_is_refused_at_its_line(tmp_path):
    text = """__device__ int elsewhere();
    inline __device__ void unused() { asm("trap;"); }
    __global__ void k(int **p) {
      p[0] = new int;
      if (p[1]) asm("membar.gl;");
      if (p[2]) abort();
      if (p[3]) *p[3] = elsewhere();
      if (false) __trap();
    }"""
    said = complaint(attempt_on("#include <hip/hip_runtime.h>\n" + text, tmp_path, name="k.hip"))
    wanted = {5: "new is", 6: "inline asm", 7: "abort is", 8: "has no definition"}
    for line, (number, reason) in zip(said.splitlines(), wanted.items(), strict=True):
        assert line.startswith(f"{tmp_path}/k.hip:{number}: ")
        assert reason in line
    assert not (tmp_path / "k.spv").exists()


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (SHARING, [], "is extern __shared__, so give --shared-bytes"),
        (SHARING, ["--shared-bytes", "0"], "'0' is not from 1 to"),
        ("#ifdef FAIL\n#error passed on\n#endif", ["--", "-DFAIL"], "k.cu:2:2: error: passed on"),
    ],
    ids=["no size", "size of zero", "flags"],
)
def test_bad_input_is_named(text, options, said, tmp_path):
    assert said in complaint(attempt_on(text, tmp_path, *options))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["copies", "fragments", "groups", "quotients", "warps"])
def test_intels_compiler_builds_a_whole_program(name, tmp_path):
    module = tmp_path / "k.spv"
    result = devmint("spirv", HERE / f"{name}.cu", "--out", module, "--", "-DKERNELS_ONLY")
    assert result.returncode == 0, result.stderr
    build_for_intel(module, "pvc")


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("device", LACKING)
def test_intels_compiler_builds_every_function(device, share, tmp_path):
    every = [call for call in typed("spirv64") if not re.search(LACKING[device], str(call))]
    assert len(every) > 5000
    for first in range(64 * share, len(every), 64 * SHARES):
        calls = every[first : first + 64]
        lines = sorted({f"#include <devmint/{call.family}.h>" for call in calls})
        lines += ["#define THREAD threadIdx.x", *map(Call.kernel, calls, range(64))]
        first_step = [*configured("spirv64"), DEVICE_ONLY, "-O2", "-emit-llvm", "-c", "-xhip", "-"]
        run(*first_step, "-o", tmp_path / "k.bc", input="\n".join(lines))
        second_step = f"--config={OUT}/share/devmint/module-spirv64.cfg"
        run(clang(), second_step, tmp_path / "k.bc", "-o", tmp_path / "k.spv")
        build_for_intel(tmp_path / "k.spv", device)
