"""CUTLASS, and the standard library of gcc 15."""

import pytest

from ..harness import vendors
from ..harness.targets import DEVICE_ONLY, GPUS
from ..harness.tools import need, run
from .routes import installed

pytestmark = pytest.mark.slow

GEMM = """#include <cutlass/arch/wmma.h>
#include <cutlass/gemm/device/gemm.h>
using Columns = cutlass::layout::ColumnMajor;
using Gemm = cutlass::gemm::device::Gemm<float, Columns, float, Columns, float, Columns>;
cutlass::Status multiply(const float *a, const float *b, float *c, int n) {
  return Gemm()({{n, n, n}, {a, n}, {b, n}, {c, n}, {c, n}, {1, 0}});
}
"""
CONTAINERS = """#include <algorithm>
#include <array>
#include <optional>
__global__ void k(unsigned *out) {
  const std::array<unsigned, 3> values = {6, 7, 8};
  *out = std::clamp(values[*out], 1U, *std::optional<unsigned>(out[1]));
}
"""


def test_cutlass_builds_its_basic_gemm(tmp_path):
    (tmp_path / "k.cu").write_text(GEMM)
    command = [
        *vendors.configured("cuda-nvptx"),
        "-O2",
        "-isystem",
        installed("cutlass") / "include",
    ]
    run(*command, "-c", tmp_path / "k.cu", "-o", tmp_path / "k.o")
    assert "Gemm" in run(need("cuobjdump"), "--dump-elf-symbols", tmp_path / "k.o")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("target", GPUS)
def test_a_kernel_may_use_containers_that_assert(target, level):
    (folder,) = installed("gcc15").glob("lib/gcc/*/*/include/c++")
    (own,) = folder.glob("*-linux-gnu")
    command = [
        *vendors.configured(f"cuda-{target}"),
        level,
        DEVICE_ONLY,
        *["-xcuda"] * (target == "nvptx"),
    ]
    command += [f"-stdlib++-isystem{folder}", f"-stdlib++-isystem{own}"]
    code = run(*command, "-S", "-emit-llvm", "-o", "-", "-", input=CONTAINERS)
    assert [
        line for line in code.splitlines() if line.startswith("declare") and "glibcxx" in line
    ] == []
