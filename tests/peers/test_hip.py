"""fill.h and the redirects beside the real headers of HIP 6.2 and 7.1."""

import re
from pathlib import Path

import pytest

from ..harness import vendors
from ..harness.api import peer_rows
from ..harness.peer_calls import calls
from ..harness.syntax import accepted
from ..harness.targets import DEVICE_ONLY, SINGLE_SOURCE
from ..harness.tools import OUT, run
from .routes import hip_headers

pytestmark = pytest.mark.slow

HALVES_OF_6 = """#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
#include <hip/hip_bf16.h>
typedef __hip_bfloat16 __nv_bfloat16;
typedef __hip_bfloat162 __nv_bfloat162;
"""
# The package of 7.1 leaves its half headers out.
RELEASES = {
    "6.2": ("hip62", HALVES_OF_6, []),
    "6.2-with-masks": ("hip62", HALVES_OF_6, ["-DHIP_ENABLE_WARP_SYNC_BUILTINS"]),
    "7.1": ("hip71", vendors.HIP_HEADERS, []),
}
FILL = "#include <devmint/fill.h>\n"


def compiled(release, folder, source, *flags):
    name, prelude, switches = RELEASES[release]
    succeeded, said, text = vendors.clang_hip(
        folder, prelude + FILL + source, hip_headers(name), *switches, *flags
    )
    assert succeeded, said[:6000]
    return text


@pytest.mark.parametrize("release", RELEASES)
def test_every_signature_is_there(release, tmp_path):
    only_nvidia = r"__barrier_sync_count|__is(Grid)?Constant"
    rows = [row for row in peer_rows() if not re.fullmatch(only_nvidia, row["name"])]
    compiled(release, tmp_path, calls(rows, typed=lambda row: False), "-fsyntax-only")


@pytest.mark.parametrize("release", ["6.2-with-masks", "7.1"])
def test_a_narrow_mask_is_ours_and_a_wide_one_stays_hips(release, tmp_path):
    """HIP checks its mask with an assertion, and devmint does not."""
    source = """
    extern "C" __device__ float narrow(short v) { return __shfl_down_sync(0xffff, v, 1) + __shfl_sync(~0u, 1.0f * v, 0); }
    extern "C" __device__ float wide(float v) { return __shfl_sync(~0ull, v, 0); }
    """
    text = compiled(release, tmp_path, source, "-O2", "-emit-llvm", "-fgpu-rdc")
    bodies = dict(re.findall(r"^define [^@]*@(\w+)\((.*?)^}", text, re.DOTALL | re.MULTILINE))
    assert "ds.bpermute" in bodies["narrow"]
    assert not re.search("trap|assert", bodies["narrow"])
    assert re.search("trap|assert", bodies["wide"])


@pytest.mark.parametrize("name", ["hip62", "hip71"])
def test_the_redirects_take_its_host_api(name, tmp_path):
    source = """#include <hip/hip_runtime.h>
    #include <hip/hip_fp16.h>
    __global__ void k(float4 *p, __half *h) { p[threadIdx.x] = make_float4(1, 2, 3, hsqrt(*h)); }
    void go(float4 *p) { (void)hipMalloc(&p, 16); hipLaunchKernelGGL(k, 1, 1, 0, 0, p, nullptr); }
    """
    accepted(
        tmp_path,
        source,
        *SINGLE_SOURCE["amdgcn"],
        f"-I{OUT}/include/devmint/redirect",
        hip_headers(name),
    )


@pytest.mark.parametrize("name", ["hip62", "hip71"])
def test_a_configuration_file_takes_each_of_its_headers(name):
    files = sorted(Path(hip_headers(name).removeprefix("-I"), "hip").glob("*.h"))
    assert len(files) > 10
    command = [*vendors.configured("hip-amdgcn"), hip_headers(name), DEVICE_ONLY, "-fsyntax-only", "-"]
    for file in files:
        run(*command, input=f"#include <hip/{file.name}>")
