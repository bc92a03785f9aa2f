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
from ..headers import forms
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
    command = [
        *vendors.configured("hip-amdgcn"),
        hip_headers(name),
        DEVICE_ONLY,
        "-fsyntax-only",
        "-",
    ]
    for file in files:
        run(*command, input=f"#include <hip/{file.name}>")


# Since 6.0 a lane of a raw pair is a raw half. It stays an integer here, as in CUDA and HIP 5.
LANES_OF_A_RAW_PAIR = {("a.x.x", "__half2_raw"), ("A(b, b)", "__half2_raw")}


@pytest.mark.parametrize("switches", [[], ["CONVERSIONS"], ["OPERATORS"]], ids=str)
def test_we_take_every_form_that_hip_does(switches):
    classes = [
        "__half",
        "__half2",
        "__half_raw",
        "__half2_raw",
        "__hip_bfloat16",
        "__hip_bfloat162",
    ]
    flags = [f"-D__HIP_NO_HALF_{name}__" for name in switches]
    includes = HALVES_OF_6.partition("typedef")[0]
    theirs, ours = (
        forms.taken([*command, *flags], includes, classes, ["_Float16"])
        for command in (
            [*vendors.clang_hip_command(), hip_headers("hip62")],
            vendors.configured("hip-amdgcn"),
        )
    )
    assert len(theirs) > 300
    assert sorted(each for each in theirs - ours if each[:2] not in LANES_OF_A_RAW_PAIR) == []


# Those of HIP's own runtime, and a few for which no op has the same signature.
NOT_OFFERED = re.compile(
    r"__ockl_((multi_)?grid|gws|fprintf|wgred|wfa|activelane|clz_u(8|16)$)"
    r"|__ocml_(sincos|scalb_|pown_f16|isinf_2?f16|isnan_2f16)"
)


def test_the_device_libraries_functions_that_hip_declares_need_no_library(tmp_path):
    folder = Path(hip_headers("hip62").removeprefix("-I")) / "hip/amd_detail"
    files = ("math_fwd.h", "device_library_decls.h", "hip_fp16_math_fwd.h")
    text = re.sub(
        r"__attribute__\(\(\w+(\(\d\))?\)\)", "", "".join((folder / f).read_text() for f in files)
    )
    declared = dict(re.findall(r"\b(__oc[mk]l_\w+)\(([^()]*)\);", text))
    lines = ["#include <hip/hip_fp16.h>", "typedef _Float16_2 __2f16; typedef unsigned uint;"]
    lines += ["template <class T> __device__ T from(void *p) { return *(T *)p; }"]
    lines += ["__global__ void k(void *p, volatile float *out) {"]
    for name, parameters in declared.items():
        kinds = [re.sub(r" [a-z]$", "", each.strip()) for each in parameters.split(",")]
        kinds = [kind for kind in kinds if kind not in ("", "void")]
        if not NOT_OFFERED.match(name) and "HIP_vector_base" not in parameters:
            call = f"{name}({', '.join(f'from<{kind}>(p)' for kind in kinds)})"
            lines.append(f"{{ auto got = {call}; *out = *(char *)&got; }}")
    assert len(lines) > 270
    command = [
        *vendors.configured("hip-amdgcn"),
        DEVICE_ONLY,
        "-O1",
        "-S",
        "-emit-llvm",
        "-o",
        "-",
        "-",
    ]
    assert not re.findall("declare .*@__oc", run(*command, input="\n".join([*lines, "}"])))
