"""Correct programs that a scheduler could spoil end rightly, and faulty builds do not run."""

import pytest

from ..harness.tools import INCLUDE, attempt, need, run
from .builds import HERE, on_routes, program, stops_volatile_spins, with_settings

IN_STEP = {"sum_after_a_branch": 64, "sum_after_uneven_work": 64, "vote_in_the_next_round": 3 * 64}
ANYWHERE = {
    "barrier_in_a_handler": 128,
    "guarded_by_the_architecture": 6,
    "one_dynamic_memory": 7,
    "own_overload": 105,
    "long_loop_with_a_fence": 64,
    "long_stay_in_the_c_library": 2,
    "launch_inside": 4 * 16,
}
SPINS = {"rounding_mode_in_a_spin": 2, "spin_under_blocked_signals": 2}


@on_routes("gcc-64", having="^(gcc-64|clang-(O0-|tsan-)?32|gcc-(ilp32|tsan|asan)-32|mingw-gcc-64)")
def test_a_correct_kernel_ends_rightly(route, work):
    built = with_settings(program(route, work, HERE / "awkward.cpp"), patience=1)
    cases = dict(ANYWHERE)
    if not route.windows:
        cases |= IN_STEP | {"launches_from_two_threads": 2 * 20 * 32}
    if stops_volatile_spins(route) and "tsan" not in route.name:
        cases |= SPINS
    for name, wanted in cases.items():
        result = built.attempt(name, timeout=60)
        assert (result.returncode, result.stdout.strip()) == (0, str(wanted)), (name, result.stderr)
        assert name.startswith("long") or result.stderr == ""


KERNEL = """#include <devmint/compat.h>
extern "C" __global__ void number(int *cells) { cells[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
"""
MAIN = """#include <devmint/launch.h>
#include <dlfcn.h>
extern "C" __global__ void number(int *cells);
int main() {
#ifdef PLUGIN
  const auto number = (void (*)(int *))dlsym(dlopen("./kernel.so", RTLD_NOW), "number");
#endif
  int cells[128] = {0}, set = 0;
  const int status = dvm_launch(number, 2, 64, 0, cells);
  for (int cell : cells) set += cell;
  printf("%d", set);
  return status != 0;
}
"""
COMPILERS = ["g++", pytest.param("clang++-22", marks=pytest.mark.slow)]


def build(compiler, folder, *arguments):
    (folder / "kernel.cpp").write_text(KERNEL)
    (folder / "main.cpp").write_text(MAIN)
    run(need(compiler), "-pthread", INCLUDE, *arguments, cwd=folder)


def expect_refusal(folder, advice):
    result = attempt(folder / "a.out", cwd=folder)
    assert (result.returncode, result.stdout) == (1, "0")
    assert advice in result.stderr


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_file_without_the_warp_fails_the_launch(compiler, tmp_path):
    build(compiler, tmp_path, "main.cpp", "kernel.cpp", "-Wl,--gc-sections")
    expect_refusal(tmp_path, "compiled without -DDEVMINT_HOST_WARP")


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++-22"])
def test_a_plug_in_runs_or_fails_the_launch(compiler, tmp_path):
    library = ["-shared", "-fPIC", "kernel.cpp", "-o", "kernel.so"]
    build(compiler, tmp_path, *library, "-DDEVMINT_HOST_WARP=32")
    build(compiler, tmp_path, "-DPLUGIN", "main.cpp")
    expect_refusal(tmp_path, "link the program with -rdynamic")
    build(compiler, tmp_path, "-DPLUGIN", "main.cpp", "-rdynamic")
    assert run(tmp_path / "a.out", cwd=tmp_path) == "128"
    build(compiler, tmp_path, *library)
    expect_refusal(tmp_path, "compiled without -DDEVMINT_HOST_WARP")


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++-22"])
@pytest.mark.parametrize("flag", ["-masm=intel", "-fcf-protection=full", "-flto"])
def test_flags_that_touch_assembly(compiler, flag, tmp_path):
    linker = ["-fuse-ld=lld-22"] * (flag == "-flto" and "clang" in compiler)
    build(compiler, tmp_path, "-O1", flag, *linker, HERE / "awkward.cpp")
    for name, wanted in (SPINS | IN_STEP | {"one_dynamic_memory": 7}).items():
        assert run(tmp_path / "a.out", name) == f"{wanted}\n"
