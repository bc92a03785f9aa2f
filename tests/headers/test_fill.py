"""fill.h beside the headers of CUDA, of HIP and of a stand-in for chipStar."""

import re

import pytest

from ..harness import routes, vendors
from ..harness.api import peer_rows
from ..harness.checker import expect_right
from ..harness.peer_calls import calls
from ..harness.programs import Module
from ..harness.syntax import COMPAT, accepted
from ..harness.targets import SINGLE_SOURCE
from ..harness.tools import INCLUDE, WARNINGS, need, run
from ..harness.vendors import VENDORS

FILL = "#include <devmint/fill.h>\n"
EACH_VENDOR = pytest.mark.parametrize("vendor", VENDORS)
# Under nvcc the host's function of such a name answers for device code too, and cannot be overloaded.
HOST_ONLY_IN_NVCC = r"fpclassify|is(greater|less|normal|unordered)\w*"
ONLY_NVIDIA = r"__barrier_sync_count|__is(Grid)?Constant"


def compiled(vendor, folder, source, *flags):
    succeeded, said, assembly = VENDORS[vendor][0](folder, source, *flags)
    assert succeeded, said[:6000]
    return assembly


@EACH_VENDOR
def test_every_signature_that_the_vendor_lacks_is_there(vendor, tmp_path):
    if vendor == "clang-hip":
        rows = [row for row in peer_rows() if not re.fullmatch(ONLY_NVIDIA, row["name"])]
    else:
        rows = [r for r in peer_rows() if vendor == "nvcc" or r["cuda"] == "0" or r["cuda_from"]]
        rows = [
            r for r in rows if "clang" in vendor or not re.fullmatch(HOST_ONLY_IN_NVCC, r["name"])
        ]
    source = VENDORS[vendor][1] + FILL + calls(rows, typed=lambda row: False)
    compiled(vendor, tmp_path, source, *["-fsyntax-only"] * ("clang" in vendor))


@pytest.mark.parametrize("vendor", ["nvcc", "clang-cuda"])
def test_a_programs_own_stand_in_wins_before_or_after(vendor, tmp_path):
    source = """
    __device__ float atomicMin(float *p, float v) { return *p = v * 1024; }
    #include <devmint/fill.h>
    __device__ double atomicMax(double *p, double v) { return *p = v * 4096; }
    template <class T> __device__ T atomicXor(T *p, T v) { return *p = v * 3; }
    __global__ void k(float *f, double *d, short *s) { atomicMin(f, 1); atomicMax(d, 1.0f); atomicXor(s, s[1]); }
    """
    ptx = compiled(vendor, tmp_path, source, "-O2")
    assert "st.global" in ptx
    assert "atom." not in ptx


def test_a_call_that_hip_accepts_keeps_its_answer(tmp_path):
    """HIP's min of mixed signs is a double, and its __hne is true for a NaN."""
    source = f"""{vendors.HIP_HEADERS}{FILL}
    extern "C" __device__ double mixed() {{ return min(-1, 1u); }}
    extern "C" __device__ bool differs() {{ return __hne(__half(__builtin_nanf("")), __half(1)); }}
    extern "C" __device__ bool filled() {{ return __heq(__half(2), __hadd(__half(1), __half(1))); }}
    """
    text = compiled("clang-hip", tmp_path, source, "-O2", "-emit-llvm", "-fgpu-rdc")
    assert re.search(r"@mixed[^}]*ret double -1\.0", text)
    assert re.search(r"@differs[^}]*ret i1 true", text)
    assert "@filled" in text


@pytest.mark.parametrize("vendor", ["nvcc", "clang-cuda", "clang-hip"])
def test_it_works_with_include_in_both_passes(vendor, tmp_path):
    (tmp_path / "t.cu").write_text(f"""{VENDORS[vendor][1]}
    #include <algorithm>
    #if !DEVMINT_HAS_atomicMax || !DEVMINT_HAS_hround
    #error
    #endif
    __global__ void k(double *p, __half *h, short *s) {{ atomicMax(p, 1); *h = hround(*h); atomicAdd(s, 1); }}
    void launch(double *p, long n) {{ using namespace std; k<<<1, min(n, 32L)>>>(p, nullptr, nullptr); }}
    """)
    command = {
        "nvcc": lambda: [need("nvcc"), "-Werror=all-warnings", "-c", "-o", tmp_path / "t.o"],
        "clang-cuda": lambda: [*vendors.clang_cuda_command(), *WARNINGS, "-fsyntax-only"],
        "clang-hip": lambda: [*vendors.clang_hip_command(), *WARNINGS, "-fsyntax-only"],
    }[vendor]()
    run(*command, INCLUDE, "-include", "devmint/fill.h", tmp_path / "t.cu")


@pytest.mark.parametrize("target", ["amdgcn", "nvptx"])
def test_compat_h_may_follow_it(target, tmp_path):
    rows = [row for row in peer_rows() if not re.fullmatch(ONLY_NVIDIA, row["name"])]
    # HIP's masks are wider than CUDA's.
    masks = "__ballot" if target == "nvptx" else r"__(ballot|activemask|match_a).*"
    checked = calls(rows, lambda row: row["cuda"] == "1" and not re.fullmatch(masks, row["name"]))
    source = FILL + COMPAT + checked
    source += 'static_assert(__is_same(__hip_bfloat16, __nv_bfloat16), "");\n'
    accepted(tmp_path, source, *SINGLE_SOURCE[target], "--offload-device-only")


def test_founding_case_1_runs_beside_chipstar(work):
    module = Module("beside-chipstar", "tests/kernels/beside_chipstar.cpp", cpp=True)
    route = routes.Spirv("chipstar", ("-O2",))
    printed = expect_right(route, work, module, "once:atomic_max_on_a_global_double")
    assert printed.startswith("atomic_max_on_a_global_double: 0 of 4 ")
