"""A program calls its own functions under our headers exactly where it does under the vendor's."""

import re

import pytest

from ..harness import vendors
from ..harness.syntax import COMPAT
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import WARNINGS, run

FILL = "#include <devmint/fill.h>\n"
# A function of the program's own, without its body, and a call. Each has a name to itself.
LACKING_IN_CUDA = {
    "template <class T> __device__ T atomicMax(T *, T)": "atomicMax(f, *f); atomicMax(i, *i)",
    "template <class T, class V> __device__ T atomicMin(T *, V)": "atomicMin(d, *d)",
    "template <class T> __device__ T atomicSub(volatile T *, const T &)": "atomicSub(f, *f)",
    "__device__ short atomicXor(volatile short *, short)": "atomicXor(s, *s)",
    "__device__ short atomicAnd(short *, int)": "atomicAnd(s, *s)",
    "__device__ short atomicOr(void *, long)": "atomicOr(s, *s); atomicOr(i, 1)",
    "__host__ __device__ double atomicExch(double *, double)": "atomicExch(d, 1)",
    "template <class T> __device__ T atomicCAS(T *, T, T)": "atomicCAS<float>(f, 1, 2)",
    "template <class T> __device__ T atomicAdd(T *, T)": "atomicAdd(v, *v); atomicAdd(f, *f)",
    "template <class T> __device__ T __shfl_xor(T, unsigned)": "__shfl_xor(*f, 1)",
    "__device__ double __shfl_up(double, int)": "__shfl_up(*f, 1U)",
    "__device__ float hround(float)": "hround(*h)",
    "__device__ int __bitextract_u32(int, int, int)": "__bitextract_u32(1U, 2U, 3U)",
    "template <class T> __device__ T max(const T &, const T &)": "max(*h, *h); max(*i, *i)",
    "template <class T> __device__ int __ffs(T)": "__ffs(1U); __ffs(1)",
    "template <class T> __device__ T __reduce_add_sync(unsigned, T)": "__reduce_add_sync(~0U, *i)",
}
LACKING_IN_HIP = {
    "__device__ int __vsub4(int, int)": "__vsub4(1U, 2U)",
    "template <class T> __device__ T __ldcg(const T *)": "__ldcg(f)",
    "template <class T> __device__ T __stcs(volatile T *, double)": "__stcs(f, *f)",
    "template <class T> __device__ T atomicMax(T *, T)": "atomicMax(s, *s); atomicMax(i, *i)",
    "__device__ long __dp4a(long, long, long)": "__dp4a(*i, *i, *i)",
    "template <class T> __device__ T __shfl_sync(unsigned, T, long)": "__shfl_sync(~0U, *f, 0)",
    "template <class T> __device__ T __reduce_or_sync(int, T)": "__reduce_or_sync(~0U, 1U)",
    "template <class T> __device__ T rcbrt(T)": "rcbrt(*f); rcbrt(*d); rcbrt(*i)",
}


def program(cases, between=""):
    """Own function n stores 7000 + n, so the code shows which were chosen."""
    own = "".join(
        f"{head.replace('__device__', '__forceinline__ __device__')} {{ mine({7000 + n}); return {{}}; }}\n"
        for n, head in enumerate(cases)
    )
    half = ", __half *h" * any("*h" in call for call in cases.values())
    return f"""#define mine(n) *(volatile int *)64 = n\n{own}{between}
    __global__ void k(int *i, short *s, float *f, double *d, float2 *v{half}) {{
      {"; ".join(cases.values())};
    }}"""


def chosen(outcome):
    succeeded, said, code = outcome
    assert succeeded, said[:6000]
    return re.findall(r"\b70\d\d\b(?=[;,])", code)


def configured(name, arch):
    def compiled(source):
        command = [
            *vendors.configured(name, arch),
            *WARNINGS,
            "-Wno-unused-parameter",
            DEVICE_ONLY,
            "-O1",
        ]
        command += ["-xcuda"] * (name == "cuda-nvptx")
        return True, "", run(*command, "-S", "-emit-llvm", "-o", "-", "-", input=source)

    return compiled


def by_nvcc(folder, source, arch="sm_75"):
    return vendors.nvcc(folder, vendors.CUDA_HEADERS + source, f"-arch={arch}")


def by_hip(folder, source):
    flags = ["-O1", "-emit-llvm"]
    return vendors.clang_hip(folder, f"#include <hip/hip_runtime.h>\n{source}", *flags)


@pytest.mark.parametrize(
    ("name", "arch", "level"),
    [
        ("cuda-nvptx", "sm_75", "sm_75"),
        ("cuda-nvptx", "sm_90", "sm_90"),
        ("cuda-amdgcn", "gfx90a", "sm_80"),
        ("cuda-spirv64", "spirv64", "sm_80"),
    ],
)
def test_in_a_cuda_source(name, arch, level, tmp_path):
    wanted = chosen(by_nvcc(tmp_path, program(LACKING_IN_CUDA), level))
    assert len(wanted) >= len(LACKING_IN_CUDA) - 2
    for source in (COMPAT + program(LACKING_IN_CUDA), program(LACKING_IN_CUDA, COMPAT)):
        assert chosen(configured(name, arch)(vendors.CUDA_HEADERS + source)) == wanted


@pytest.mark.parametrize("arch", ["gfx90a", "sm_80"])
def test_in_a_hip_source(arch, tmp_path):
    wanted = chosen(by_hip(tmp_path, program(LACKING_IN_HIP)))
    assert len(set(wanted)) == len(LACKING_IN_HIP)
    name = "hip-amdgcn" if arch == "gfx90a" else "hip-nvptx"
    assert chosen(configured(name, arch)(program(LACKING_IN_HIP))) == wanted


def by_clang(folder, source):
    flags = ["-O1", "-emit-llvm"]
    return vendors.clang_cuda(folder, vendors.CUDA_HEADERS + source, *flags)


@pytest.mark.parametrize("compiled", [by_nvcc, by_clang, by_hip])
def test_before_and_after_fill_h(compiled, tmp_path):
    cases = LACKING_IN_HIP if compiled is by_hip else LACKING_IN_CUDA
    if compiled is by_clang:  # which has functions of its own by the old names
        cases = {head: call for head, call in cases.items() if "__shfl" not in call}
    wanted = chosen(compiled(tmp_path, program(cases)))
    assert len(wanted) >= len(cases) - 1
    for source in (FILL + program(cases), program(cases, FILL)):
        assert chosen(compiled(tmp_path, source)) == wanted


@pytest.mark.parametrize("header", [COMPAT, FILL])
def test_a_weak_function_takes_what_a_plain_one_would(header, tmp_path):
    source = f"""{header}
    struct Own {{ short cell; __device__ operator short *() {{ return &cell; }} }};
    struct Bits {{ int low : 3; }};
    struct Length {{ __device__ operator float() const {{ return 1; }} }};
    enum Small : short {{ ONE = 1 }};
    extern "C" __global__ void k(short (&cells)[2], volatile double *d, Bits *bits, Own *own) {{
      atomicSub(*own, 5);
      atomicMax(cells, bits->low);
      atomicMin((double *)d, *d);
      atomicXor(cells, ONE);
      static_assert(sizeof(__match_any(ONE)) == 8 && sizeof(__shfl_down(*d, 1)) == 8, "");
      static_assert(sizeof(unsafeAtomicMax((float *)d, Length())) == 4, "");
    }}"""
    alone = ["-nogpuinc", "-nogpulib"] * (header == COMPAT)
    succeeded, said, ptx = vendors.clang_cuda(tmp_path, source, "-O2", *alone, *WARNINGS)
    assert succeeded, said
    assert "ld.param.b64" in ptx
    assert "k_param_3" in ptx.partition("{")[2], "the object was copied"
