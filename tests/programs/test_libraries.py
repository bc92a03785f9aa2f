"""Libraries that people use build on devmint, and their kernels need nothing of the host's."""

import itertools
import re
from pathlib import Path

import pytest

from ..harness import vendors
from ..harness.targets import DEVICE_ONLY, GPUS, PLAIN
from ..harness.tools import INCLUDE, clang, need, run, unavailable

EIGEN = """#include <Eigen/Core>
#include <Eigen/Geometry>
__global__ void k(Eigen::Vector3f *v, Eigen::Matrix3f *m, Eigen::half *h, Eigen::bfloat16 *b) {
  v[0] = (*m * v[1]).cross(v[2]).normalized();
  h[0] = Eigen::numext::exp(h[1] * h[2] + Eigen::half(v[0].x()));
  b[0] = b[1] * b[2];
}
"""
ROCPRIM = """#include <rocprim/rocprim.hpp>
__global__ void k(float *p) {
  using scan = rocprim::block_scan<float, 256>;
  __shared__ scan::storage_type room;
  scan().inclusive_scan(p[threadIdx.x], p[threadIdx.x], room);
}
"""


def packaged(path):
    return Path(path) if Path(path).exists() else unavailable(f"{path} is not installed")


@pytest.mark.slow
def test_eigen_builds_for_nvptx(tmp_path):
    (tmp_path / "k.cu").write_text(EIGEN)
    command = [
        *vendors.configured("cuda-nvptx"),
        "-O2",
        "-isystem",
        packaged("/usr/include/eigen3"),
    ]
    run(*command, "-c", tmp_path / "k.cu", "-o", tmp_path / "k.o")


@pytest.mark.slow
def test_rocprim_builds_for_amdgcn():
    packaged("/usr/include/rocprim")
    command = [
        *vendors.configured("hip-amdgcn"),
        "-D__AMDGCN_WAVEFRONT_SIZE=64",
        "-O2",
        DEVICE_ONLY,
    ]
    assert "s_barrier" in run(*command, "-w", "-S", "-o", "-", "-", input=ROCPRIM)


UNARY = [
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atan",
    "atanh",
    "cbrt",
    "ceil",
    "cos",
    "cosh",
    "erf",
    "erfc",
    "exp",
    "exp2",
    "expm1",
    "fabs",
    "floor",
    "fpclassify",
    "ilogb",
    "isfinite",
    "isinf",
    "isnan",
    "isnormal",
    "lgamma",
    "llrint",
    "llround",
    "log",
    "log10",
    "log1p",
    "log2",
    "logb",
    "lrint",
    "lround",
    "nearbyint",
    "rint",
    "round",
    "signbit",
    "sin",
    "sinh",
    "sqrt",
    "tan",
    "tanh",
    "tgamma",
    "trunc",
]
BINARY = [
    "atan2",
    "copysign",
    "fdim",
    "fmax",
    "fmin",
    "fmod",
    "hypot",
    "isgreater",
    "isgreaterequal",
    "isless",
    "islessequal",
    "islessgreater",
    "isunordered",
    "nextafter",
    "pow",
    "remainder",
]


def cmath_calls():
    """The standard has every function take integers, and arguments of different types."""
    values = ["int(*n)", "*n", "short(*n)", "unsigned(*n)"]
    mixed = [*itertools.permutations(["int(*n)", "float(*n)", "double(*n)"], 2), ("*n", "*n")]
    calls = [f"{name}({x})" for name in UNARY for x in values]
    calls += [f"{name}({x}, {y})" for name in BINARY for x, y in mixed]
    calls += [f"{name}({x}, *n)" for name in ("ldexp", "scalbn", "scalbln") for x in values]
    calls += [f"frexp({x}, e)" for x in values] + [f"remquo({x}, {y}, e)" for x, y in mixed]
    calls += [f"fma({x}, {y}, 2)" for x, y in mixed]
    body = "".join(f"*out = std::{call};\n" for call in calls)
    head = "__global__ void k(volatile double *out, volatile long *n, int *e)"
    return f"#include <cmath>\n{head} {{\n{body}}}\n"


@pytest.mark.parametrize("library", ["libstdc++", "libc++"])
@pytest.mark.parametrize(
    "target", ["nvptx", *(pytest.param(t, marks=pytest.mark.slow) for t in ("amdgcn", "spirv64"))]
)
def test_cmath_takes_integers_and_mixed_arguments(target, library):
    command = [*vendors.configured(f"cuda-{target}"), f"-stdlib={library}", "-O0", DEVICE_ONLY]
    command += ["-xcuda"] * (target == "nvptx")
    code = run(*command, "-S", "-emit-llvm", "-o", "-", "-", input=cmath_calls())
    undefined = re.findall(r"^declare .*? @\"?([\w.]+)", code, re.MULTILINE)
    assert [name for name in undefined if not re.match(r"llvm\.|__nvvm|_Z\d+__spirv", name)] == []


@pytest.mark.parametrize("windows", ["-DUNICODE -D_UNICODE", "-DNARROW"])
def test_assert_compiles_for_a_windows_host(windows):
    need("x86_64-w64-mingw32-g++")
    source = "#include <cassert>\n__global__ void k(unsigned *out) { assert(*out < 9); }"
    command = [
        *vendors.configured("cuda-nvptx"),
        "--target=x86_64-w64-mingw32",
        "-nogpulib",
        "-xcuda",
    ]
    code = run(*command, *windows.split(), DEVICE_ONLY, "-S", "-o", "-", "-", input=source)
    assert "__assertfail" in code


@pytest.mark.slow
def test_relocatable_code_links_without_a_warning(tmp_path):
    shared = """#include <cooperative_groups/reduce.h>
    #include <cuda_fp8.h>
    #include <mma.h>
    namespace cg = cooperative_groups;
    __device__ unsigned total(unsigned own);
    """
    files = {
        "a.cu": '__global__ void k(unsigned *p) { printf("%u", total(*p)); }\nint main() {}',
        "b.cu": """__device__ unsigned total(unsigned own) {
          assert(own);
          return cg::reduce(cg::tiled_partition<128>(cg::this_thread_block()), own, cg::plus<unsigned>());
        }""",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(shared + text)
    command = [*vendors.configured("cuda-nvptx"), "-fgpu-rdc", "-Wall", "-Werror", "-O2", *files]
    run(*command, f"-L{vendors.cuda_folder()}/lib64", "-lcudart", cwd=tmp_path)


def test_128_bit_atomics_need_only_ptx_8_3(tmp_path):
    source = """#include <devmint/int128.h>
    extern "C" __attribute__((global)) void k(dvm_u128 *p, dvm_u128 a, dvm_u128 b) {
      p[1] = dvm_atomic_cas_explicit_u128(p, a, b, DVM_ORDER_RELAXED, DVM_SCOPE_DEVICE);
      p[2] = dvm_atomic_exch_explicit_u128(p, a, DVM_ORDER_RELAXED, DVM_SCOPE_BLOCK);
    }"""
    command = [clang(), "-xcuda", "-nocudainc", "-nocudalib", "--cuda-path=/nonexistent", INCLUDE]
    command += ["--offload-arch=sm_90", DEVICE_ONLY, "--cuda-feature=+ptx83", "-O2", "-S", "-"]
    run(*command, "-o", tmp_path / "k.ptx", input=source)
    assert ".version 8.3" in (tmp_path / "k.ptx").read_text()
    run(need("ptxas"), "-arch=sm_90", tmp_path / "k.ptx", "-o", tmp_path / "k.cubin")


@pytest.mark.parametrize(
    "flags",
    [*(PLAIN[target] for target in GPUS), ["-fopenmp", "--offload-arch=gfx90a", "-nogpulib"]],
    ids=[*GPUS, "openmp"],
)
def test_the_c_api_compiles_as_plain_cpp_for_a_gpu(flags):
    source = "#include <devmint/devmint.h>\nvoid keep(double *most) { dvm_atomic_max(most, 1.0); }"
    run(clang(), *flags, INCLUDE, "-xc++", "-fsyntax-only", "-Werror", "-", input=source)


def test_hips_tile_of_64_is_a_thread_group(tmp_path):
    source = """#include <devmint/launch.h>
    #include <hip/hip_cooperative_groups.h>
    namespace cg = cooperative_groups;
    __device__ unsigned mirrored(const cg::thread_group &group, unsigned *cells) {
      cells[group.thread_rank()] = threadIdx.x;
      group.sync();
      const unsigned quarter = cg::tiled_partition(group, 16).thread_rank();
      return 100 * cells[group.size() - 1 - group.thread_rank()] + quarter;
    }
    __global__ void k(unsigned *out) {
      __shared__ unsigned cells[128];
      out[threadIdx.x] = mirrored(cg::tiled_partition<64>(cg::this_thread_block()), cells + (threadIdx.x & 64));
    }
    int main() {
      unsigned out[128];
      dvm_launch(k, 1, 128, 0, +out);
      for (unsigned each : out) printf("%u ", each);
    }"""
    for lanes in (32, 64):
        flags = [INCLUDE, f"{INCLUDE}/devmint/redirect", f"-DDEVMINT_HOST_WARP={lanes}", "-pthread"]
        run(need("g++"), *flags, "-xc++", "-", "-o", tmp_path / "t", input=source)
        assert run(tmp_path / "t").split() == [str(100 * (t ^ 63) + t % 16) for t in range(128)]


@pytest.mark.parametrize("target", ["nvptx", "amdgcn"])
def test_a_redirect_means_the_same_without_a_configuration_file(target):
    source = """#include <cuda_runtime.h>
    __device__ int total;
    static_assert(__CUDACC_VER_MAJOR__ >= 12 && DEVMINT_HAS___clusterDim);
    void read(int *to) { cudaMemcpyFromSymbol(to, total, sizeof *to); }
    __global__ void k(double *p) { *p = dadd(*p, __isnan(*p), cudaRoundZero); }"""
    language = {
        "nvptx": ["-xcuda", "--offload-arch=sm_80"],
        "amdgcn": ["-xhip", "--offload-arch=gfx90a"],
    }
    flags = [
        "-nogpuinc",
        "-nogpulib",
        INCLUDE,
        f"{INCLUDE}/devmint/redirect",
        "-w",
        "-fsyntax-only",
    ]
    run(clang(), *language[target], *flags, f"-I{vendors.cuda_folder()}/include", "-", input=source)
