"""devmint.h raises no warning in any language, standard or compiler that it serves."""

import pytest

from ..harness import vendors
from ..harness.syntax import C_API, COMPAT, STRICT, accepted
from ..harness.targets import PLAIN
from ..harness.tools import INCLUDE, attempt, clang, complaint, need, run

USE = """
double use(DVM_GENERIC double *p, int i) {
  return dvm_atomic_max(p, dvm_ceil(*p)) + (double)dvm_lround(*p) + dvm_min(i, 3) + dvm_sqrt(*p);
}
"""
# The oldest standards are tried on every target in test_headers.py.
STANDARDS = ["c17", "c2x", "c++17", "c++20", "c++2b"]


@pytest.mark.parametrize("by", ["clang", "gcc"])
@pytest.mark.parametrize("standard", STANDARDS)
def test_each_standard(standard, by, tmp_path):
    language = "-xc++" if "+" in standard else "-xc"
    header = COMPAT if standard == "c++2b" else C_API
    accepted(tmp_path, header + USE, language, f"-std={standard}", *STRICT, by=by)


@pytest.mark.parametrize("target", ["spirv64", "amdgcn", "nvptx"])
def test_opencl_c(target, tmp_path):
    source = C_API + USE + "kernel void k(global double *p) { *p = use(p, (int)dvm_max(1L, 2U)); }"
    accepted(tmp_path, source, *PLAIN[target], "-xcl", "-cl-std=CL3.0", *STRICT)


@pytest.mark.parametrize("language", ["-xc", "-xc++"])
@pytest.mark.parametrize(
    "triple", ["x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc", "x86_64-w64-mingw32"]
)
def test_windows_triples(triple, language, tmp_path):
    accepted(tmp_path, C_API + USE, f"--target={triple}", "-nostdinc", language, *STRICT)


IN_CUDA = f"{C_API}__host__ __device__ {USE}__global__ void k(double *p) {{ *p = use(p, 1); }}"


def test_nvcc_in_both_passes(tmp_path):
    (tmp_path / "t.cu").write_text(IN_CUDA)
    strict = ["-Werror=all-warnings", "-Xcompiler=-Wall,-Wextra,-Wconversion"]
    run(need("nvcc"), INCLUDE, *strict, "-c", tmp_path / "t.cu", "-o", tmp_path / "t.o")


def test_nvrtc(tmp_path):
    succeeded, said, assembly = vendors.nvrtc(tmp_path, IN_CUDA.replace("__host__", ""))
    assert (succeeded, said) == (True, "")
    assert "cvt.rpi.f64.f64" in assembly


def test_nvrtc_takes_the_tables_of_correct_rounding(tmp_path):
    source = """#include <devmint/correctly_rounded.h>
    __global__ void k(float *p) { *p = dvm_cr_exp_f32(*p); }"""
    succeeded, said, assembly = vendors.nvrtc(tmp_path, source)
    assert (succeeded, said) == (True, "")
    assert ".global .align 16" in assembly


@pytest.mark.parametrize(
    "flags",
    [
        *([f"--target={name}", "-xc"] for name in ("spir", "spir64", "spirv32", "r600")),
        ["--target=spirv-unknown-vulkan1.3-compute", "-xc"],
        ["-xcl", "-cl-std=CL3.0"],
    ],
    ids=" ".join,
)
def test_a_device_without_a_target_is_not_taken_for_the_host(flags):
    command = [clang(), *flags, INCLUDE, "-fsyntax-only", "-"]
    said = complaint(attempt(*command, input="#include <devmint/sync.h>"))
    assert "no target for this device. It has spirv64, amdgcn, nvptx." in said
