"""What amdgcn code reads of its launch, under each layout that ROCm gives that."""

import re
from pathlib import Path

import pytest

from ..harness.amdgcn.retarget import retarget
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import OUT, bitcode, clang, link_flags, run
from ..harness.vendors import configured

SOURCE = """#include <devmint/grid.h>
#include <devmint/groups.h>
void sizes(dvm_u32 *out) { out[0] = dvm_block_size_x(), out[1] = dvm_grid_size_x(); }
dvm_u32 arrive(void) { return dvm_grid_arrive(); }
void await(dvm_u32 token) { dvm_grid_wait(token); }"""
WANTED = ["256 of 4"] * 3 + ["232 of 4"] + ["waited for the last"] * 3


@pytest.mark.parametrize(
    "flags",
    [["-O0"], ["-O2"], ["-O2", *link_flags(bitcode("amdgcn"))]],
    ids=["O0", "O2", "bitcode"],
)
@pytest.mark.parametrize("version", [4, 5, 6])
def test_a_short_last_block_and_the_grids_barrier(version, flags, tmp_path):
    command = [clang(), f"--config={OUT}/share/devmint/c-amdgcn.cfg", "-mcpu=gfx90a", *flags]
    command += [f"-mcode-object-version={version}", "-S", "-emit-llvm", "-xc", "-", "-o", "-"]
    # One thread stands for each block, so the block's barrier has nothing to do.
    ir = re.sub(r".*@llvm\.amdgcn\.s\.barrier.*", "", run(*command, input=SOURCE))
    ir = re.sub(r"amdgcn\.(workitem\.id\.[xyz]|workgroup\.id\.[yz])", "amdgcn.zero", ir)
    (tmp_path / "k.ll").write_text(retarget(ir))
    runtime = Path(__file__).with_name("hidden_arguments.c")
    run(clang(), "-w", f"-DVERSION={version}", tmp_path / "k.ll", runtime, "-o", tmp_path / "k")
    assert run(tmp_path / "k", timeout=20).splitlines() == WANTED


def test_hips_usual_launch_pays_for_none_of_that():
    source = "__global__ void k(unsigned *p) { p[0] = blockDim.x, p[1] = gridDim.x; }"
    code = run(*configured("hip-amdgcn"), DEVICE_ONLY, "-O2", "-S", "-", "-o", "-", input=source)
    kernel = code.partition("_Z1kPj:")[2].partition("s_endpgm")[0]
    assert kernel.count("s_load") == 3
    assert "s_cmp" not in kernel
