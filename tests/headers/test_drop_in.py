"""compat.h in programs that were written for a vendor's headers. R01 and the like name the reports
from which tests/kernels/values.tsv comes."""

import re

import pytest

from ..harness import vendors
from ..harness.api import api_rows, compat_family_rows
from ..harness.syntax import C_API, COMPAT, STRICT, accepted, refused
from ..harness.targets import PLAIN, SINGLE_SOURCE, single_source
from ..harness.tools import INCLUDE, OUT, ROOT, WARNINGS, attempt, clang, need, run

EACH_GPU = pytest.mark.parametrize("target", SINGLE_SOURCE)
FIRST = ["-include", "devmint/compat.h"]
REDIRECT = f"-I{OUT / 'include/devmint/redirect'}"
CUDA, HIP = SINGLE_SOURCE["nvptx"], SINGLE_SOURCE["amdgcn"]
HIP_32_LANES = single_source("amdgcn", "gfx1100")
PRINTF = ["-mllvm", "-spirv-ext=+SPV_EXT_relaxed_printf_string_address_space"]
ORDINARY = ROOT / "tests/headers/programs/ordinary.cu"


def device_code(folder, source, flags, *more):
    (folder / "t.cu").write_text(source)
    command = [clang(), INCLUDE, *flags, "--offload-device-only", "-O2", *more]
    return run(*command, "-S", folder / "t.cu", "-o", "-")


@EACH_GPU
def test_ordinary_device_code_compiles_unedited(target, tmp_path):
    flags = [*SINGLE_SOURCE[target], *FIRST, *WARNINGS, "-Qunused-arguments"]
    run(clang(), INCLUDE, *flags, "--offload-host-only", "-fsyntax-only", ORDINARY)
    if target == "spirv64":
        flags.append("-DDEVMINT_SPIRV_DYNAMIC_SHARED")
        ir = device_code(tmp_path, ORDINARY.read_text(), flags, "-emit-llvm")
        run(
            clang(),
            "--target=spirv64",
            *PRINTF,
            "-c",
            "-xir",
            "-",
            "-o",
            tmp_path / "t.spv",
            input=ir,
        )
        # Not validated: spirv-val 2023.1 does not know that extension.
        text = run(need("spirv-dis"), tmp_path / "t.spv")
    else:
        text = device_code(tmp_path, ORDINARY.read_text(), flags)
    wanted = {
        "nvptx": [r"\.maxntid 256", r"\.minnctapersm 2", "vprintf", "__assertfail", "bar.sync"],
        "amdgcn": ["max_flat_workgroup_size: 256", "__ockl_printf", "s_trap", "s_barrier"],
        "spirv64": [r"OpExtInst \S+ \S+ printf", "OpControlBarrier"],
    }
    assert [pattern for pattern in wanted[target] if not re.search(pattern, text)] == []


def test_hip_has_operators_on_vectors(tmp_path):
    source = """extern "C" __device__ int f() {
      int3 a = make_int3(1, 2, 3);
      a += 10;
      const int3 b = -(100 - a * make_int3(2, 3, 4)) % 50;
      return b == make_int3(-28, -14, -48) && b != a && (make_uchar2(200, 1) << 1).x == 144;
    }"""
    text = device_code(tmp_path, source, [*HIP, *FIRST], "-emit-llvm", "-fgpu-rdc")
    assert re.search(r"@f\(\)[^}]*ret i32 1\n", text)


def test_vectors_are_laid_out_as_cudas(tmp_path):
    stems = [
        "char",
        "uchar",
        "short",
        "ushort",
        "int",
        "uint",
        "long",
        "ulong",
        "longlong",
        "ulonglong",
        "float",
        "double",
    ]
    facts = ", ".join(
        f"sizeof({name}), alignof({name}), sizeof({name}::x), decltype({name}::x)(-1) < 0"
        for name in ["dim3", *(f"{stem}{count}" for stem in stems for count in range(1, 5))]
    )
    source = f"__device__ unsigned char facts[] = {{{facts}, 1}};"
    ours = device_code(tmp_path, source, [*CUDA, *FIRST, "-DDEVMINT_OWN_VECTORS"])
    theirs = vendors.nvcc(tmp_path, source, "-w")[2]
    assert (
        re.findall(r"facts\[197\] = (.*)", ours) == re.findall(r"facts\[197\] = (.*)", theirs) != []
    )


HIP_PROGRAM = """#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
__constant__ float scale;
template <int N> __global__ void k(float4 *p, __half *h) {
  HIP_DYNAMIC_SHARED(float, tile)
  tile[hipThreadIdx_x] = __ldg(p + hipBlockIdx_x).w * scale + N;
  *p = *p + make_float4(tile[0], 0, 0, __half22float2(__half2half2(*h)).x);
}
int main() {
  float4 *p; float one = 1; hipDeviceProp_t device;
  (void)hipMalloc(&p, 64), (void)hipGetDeviceProperties(&device, 0);
  (void)hipMemcpyToSymbol(HIP_SYMBOL(scale), &one, sizeof one);
  const dim3 blockDim(device.warpSize);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(k<1>), dim3(2), blockDim, 256, 0, p, nullptr);
  k<2><<<1, blockDim>>>(p, nullptr);
}"""


@pytest.mark.parametrize("target", ["amdgcn", "spirv64"])
def test_a_whole_hip_program_compiles_with_the_host_api_alone(target, tmp_path):
    vendors.clang_hip_command()
    first = FIRST if target == "amdgcn" else ["-DDEVMINT_SPIRV_DYNAMIC_SHARED"]
    accepted(tmp_path, HIP_PROGRAM, *SINGLE_SOURCE[target], *first, REDIRECT, "-Wall", "-Werror")


def test_a_vendors_host_api_may_follow_without_the_redirects(tmp_path):
    source = "#include <hip/hip_runtime_api.h>\nfloat4 v = make_float4(1, 2, 3, 4);"
    accepted(tmp_path, source, *HIP, *FIRST, "-D__HIP_PLATFORM_AMD__")
    source = "#include <cuda_runtime_api.h>\nfloat4 v = make_float4(1, 2, 3, 4);"
    accepted(tmp_path, source, *CUDA, *FIRST, f"-I{vendors.cuda_folder()}/include")


@pytest.mark.parametrize("before", [True, False], ids=["before", "after"])
def test_a_program_may_keep_clangs_own_thread_variables(before, tmp_path):
    clangs = "#include <__clang_cuda_builtin_vars.h>\n"
    source = clangs + COMPAT if before else COMPAT + clangs
    source += "__global__ void k(unsigned *p) { atomicAdd(p, threadIdx.x % warpSize); }"
    assert "%tid.x" in device_code(tmp_path, source, CUDA)


@pytest.mark.parametrize("mode", ["c++", "openmp", "cuda", "hip"])
def test_r07_using_namespace_std(mode, tmp_path):
    flags = {"c++": ["-xc++"], "cuda": CUDA, "hip": HIP}.get(mode) or [
        *("-xc++", "-fopenmp", "-fopenmp-targets=amdgcn-amd-amdhsa", "-nogpulib", "-nogpuinc"),
        *("-Xopenmp-target", "-march=gfx90a"),
    ]
    source = """#include <algorithm>
    using namespace std;
    __host__ __device__ long smaller(long a, long b) { return min(a, b); }
    long offloaded(long a) {
    #pragma omp target map(a)
      a = smaller(a, 3);
      return a;
    }"""
    accepted(tmp_path, COMPAT + source, *flags)


def test_r07_the_c_api_brings_no_min_or_max(tmp_path):
    accepted(tmp_path, C_API + "int min, max, half, float4;", "-xc++")


STAND_INS = """
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ < 900
QUALIFIER double atomicAdd(double *p, double v) { return *p = v * 4096; }
#endif
#if !defined(CUDA_VERSION) || CUDA_VERSION < 11000
QUALIFIER __half __hmax(__half a, __half) { return a; }
#endif
__global__ void k(double *p, __half *h) { atomicAdd(p, 1.0f); *h = __hmax(h[1], h[2]); }
"""


def test_r08_a_stand_in_for_the_device_needs_no_switch(tmp_path):
    source = STAND_INS + "__global__ void other(int *p) { atomicAdd(p, 1); }"
    flags = [*CUDA, *FIRST, "-DQUALIFIER=__device__"]
    run(clang(), INCLUDE, *flags, "--offload-host-only", "-fsyntax-only", "-", input=source)
    assert re.findall(r"atom\.\S+|max\.\S+", device_code(tmp_path, source, flags)) == [
        "atom.global.add.u32"
    ]


def test_r09_a_switch_withholds_one_name(tmp_path):
    flags = [*CUDA, *FIRST, "-DQUALIFIER=__host__ __device__"]
    assert "ambiguous" in refused(tmp_path, STAND_INS, *flags)
    source = (
        "#if DEVMINT_HAS_atomicAdd || DEVMINT_HAS___hmax || !DEVMINT_HAS___hmin\n#error\n#endif"
    )
    accepted(tmp_path, source + STAND_INS, *flags, "-DDEVMINT_NO_atomicAdd", "-DDEVMINT_NO___hmax")


@EACH_GPU
def test_r08_each_function_has_a_macro_that_both_passes_agree_on(target):
    def offered(side):
        command = [clang(), INCLUDE, *SINGLE_SOURCE[target], f"--offload-{side}-only", *FIRST]
        return set(re.findall(r"DEVMINT_HAS_(\w+) 1", run(*command, "-dM", "-E", "-", input="")))

    rows = [row for row in compat_family_rows() if row["name"].isidentifier()]
    wanted = {row["name"] for row in rows if row[target] != "unsupported"}
    assert offered("host") == offered("device") == wanted


def test_r10_the_switches_of_the_half_types_are_honoured(tmp_path):
    macros = ["HALF_OPERATORS", "HALF2_OPERATORS", "HALF_CONVERSIONS"]
    macros += ["BFLOAT16_OPERATORS", "BFLOAT162_OPERATORS", "BFLOAT16_CONVERSIONS"]
    source = """#include <type_traits>
    template <class T> auto adds(int) -> decltype(T() + T(), std::true_type());
    template <class T> std::false_type adds(long);
    template <class T> using is_bare = std::integral_constant<bool, !decltype(adds<T>(0))::value &&
        !std::is_constructible<T, float>::value && !std::is_constructible<float, T>::value>;
    static_assert(is_bare<half>() && is_bare<half2>() && is_bare<nv_bfloat16>() && is_bare<nv_bfloat162>(), "");
    bool operator==(__half a, __half b) { return __heq(a, b); }
    int main() { return __hadd(__float2half(1), __int2half_rn(2)) == __double2half(3) ? 7 : 1; }
    """
    for vendor in ("CUDA", "HIP"):
        flags = [f"-D__{vendor}_NO_{macro}__" for macro in macros]
        run(need("g++"), INCLUDE, *flags, "-xc++", "-", "-o", tmp_path / "t", input=COMPAT + source)
        assert attempt(tmp_path / "t").returncode == 7


WINDOWS_MACROS = "#define min(a, b) 111\n#define max(a, b) 222\n"
MACROS_SURVIVE = """#ifdef NOMINMAX
#error
#endif
static_assert(min(1, 2) == 111 && max(1, 2) == 222, "");
__device__ double f(double x) { return (min)(x, 1.0) + dvm_max(x, 2.0); }
"""


@pytest.mark.parametrize("before", [True, False], ids=["before", "after"])
def test_r11_the_macros_of_windows_h(before, tmp_path):
    source = WINDOWS_MACROS + COMPAT if before else COMPAT + WINDOWS_MACROS
    accepted(tmp_path, source + MACROS_SURVIVE, *HIP)
    real = "#include <windows.h>\n"
    source = real + COMPAT if before else COMPAT + real
    accepted(tmp_path, source + "int i = (min)(1, 2);", "-xc++", by="x86_64-w64-mingw32-g++")


def test_r11_the_macros_of_windows_h_before_fill_h(tmp_path):
    source = WINDOWS_MACROS + "#include <devmint/fill.h>\n#include <devmint/minmax.h>\n"
    source += MACROS_SURVIVE
    succeeded, said, _ = vendors.clang_cuda(tmp_path, source, "-fsyntax-only")
    assert succeeded, said


def test_r14_no_macro_takes_the_name_of_an_attribute(tmp_path):
    source = """#include <future>
    #include <memory>
    #if defined(__noinline__) || defined(__always_inline__) || defined(__aligned__)
    #error
    #endif
    [[__gnu__::__noinline__]] int on_host() { return *std::make_shared<int>(1); }
    __noinline__ __device__ int on_device() { return 1; }"""
    accepted(tmp_path, source, *CUDA, *FIRST)


@pytest.mark.parametrize(("level", "relocatable"), [("-O0", True), ("-O2", False)])
def test_r16_two_units_of_device_code_link(level, relocatable, tmp_path):
    flags = [*CUDA, *FIRST, REDIRECT, "-isystem", vendors.cuda_folder() / "include", level]
    sources = {
        "a": "__global__ void a(half *p) { p[threadIdx.x] = __shfl_sync(1, *p, warpSize); }",
        "b": "__global__ void b(half *p) { p[threadIdx.x] = __syncthreads_count(warpSize); }",
    }
    for name, text in sources.items():
        ptx = tmp_path / f"{name}.ptx"
        source = f"#include <cuda_runtime.h>\n{text}"
        ptx.write_text(device_code(tmp_path, source, flags, level, *["-fgpu-rdc"] * relocatable))
        run(need("ptxas"), "-arch=sm_80", "-c", ptx, "-o", tmp_path / f"{name}.cubin")
    cubins = [tmp_path / f"{name}.cubin" for name in sources]
    run(need("nvlink"), "-arch=sm_80", *cubins, "-o", tmp_path / "both.cubin")


SIZED_BY_THE_WARP = """#include <type_traits>
template <int N> __global__ void k(int *p) {
  __shared__ int cells[warpSize];
  typedef std::conditional<warpSize == 64, long long, int>::type mask;
  static_assert(N == LANES && sizeof(mask) * 8 == (LANES == 64 ? 64 : 32), "");
  *p = cells[*p];
}
template __global__ void k<warpSize>(int *);
"""


@pytest.mark.parametrize(
    ("flags", "lanes"),
    [
        (CUDA, 32),
        (HIP, 64),
        ([*HIP_32_LANES, "-DDEVMINT_WARP_SIZE=32"], 32),
        (SINGLE_SOURCE["spirv64"], 32),
        ([*SINGLE_SOURCE["spirv64"], "-DDEVMINT_WARP_SIZE=16"], 16),
        ([*HIP, "-DDEVMINT_CUDA_SOURCE"], 32),
        ([*HIP_32_LANES, "-DDEVMINT_CUDA_SOURCE"], 32),
    ],
    ids=["nvptx", "gfx90a", "gfx1100", "spirv64", "spirv64-16", "cuda-gfx90a", "cuda-gfx1100"],
)
def test_r47_the_warp_size_is_one_constant_in_both_passes(flags, lanes, tmp_path):
    accepted(tmp_path, SIZED_BY_THE_WARP, *flags, *FIRST, f"-DLANES={lanes}")


def test_r47_where_it_is_no_constant_the_error_says_so(tmp_path):
    flags = [*HIP_32_LANES, *FIRST, "-DLANES=32", "--offload-device-only"]
    errors = refused(tmp_path, SIZED_BY_THE_WARP, *flags)
    assert "is_no_constant_without_DEVMINT_WARP_SIZE" in errors


def test_r47_a_warp_size_that_the_processor_lacks_is_an_error(tmp_path):
    errors = refused(tmp_path, C_API, *PLAIN["amdgcn"], "-mcpu=gfx90a", "-DDEVMINT_WARP_SIZE=32")
    assert "DEVMINT_WARP_SIZE is not the size" in errors


@pytest.mark.parametrize("target", PLAIN)
def test_r48_fast_math_raises_no_warning(target, tmp_path):
    accepted(tmp_path, COMPAT, *PLAIN[target], "-xc++", "-ffast-math", *STRICT)


def test_r54_a_family_header_includes_only_ours():
    for family in sorted({row["family"] for row in api_rows()}):
        source = f"#include <devmint/{family}.h>"
        read = run(clang(), INCLUDE, "-xc++", "-M", "-", input=source).split()[1:]
        assert str(OUT / f"include/devmint/{family}.h") in read
        assert [file for file in read if file.startswith("/") and str(OUT) not in file] == []


@pytest.mark.parametrize("library", ["libstdc++", "libc++"])
def test_r06_an_integer_picks_double_under_either_library(library, tmp_path):
    source = """#include <cmath>
    __global__ void k(double *p, int i) { p[0] = cos(i), p[1] = std::cos(i), p[2] = sqrt(i); }"""
    text = device_code(
        tmp_path, source, [*CUDA, *FIRST, f"-stdlib={library}", "-DDEVMINT_VENDOR_MATH"]
    )
    assert set(re.findall(r"__nv_[a-z0-9]+|sqrt\.\S+", text)) == {"__nv_cos", "sqrt.rn.f64"}
