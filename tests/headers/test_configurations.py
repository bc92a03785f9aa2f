"""clang's configuration files: one flag compiles a source, and a header gives only its own."""

import re

import pytest

from ..harness import vendors
from ..harness.api import api_rows, compat_family_rows, parameters, table_rows
from ..harness.specs import write_spec
from ..harness.targets import DEVICE_ONLY, GPUS, target_of
from ..harness.tools import INCLUDE, OUT, WARNINGS, attempt, clang, devmint, output, run
from ..harness.vendors import configured

CUDA_WITHOUT_INCLUDES = """extern "C" __global__ void k(double *p, float4 *v) {
  atomicMax(p, std::sqrt(p[threadIdx.x] * M_PI) + sinf(__ldg(v).x));
  __syncthreads();
}
int main() {
  double *p;
  cudaMalloc(&p, 8);
  k<<<1, dim3(2)>>>(p, nullptr);
  printf("%d\\n", cudaDeviceSynchronize());
}"""
HIP = """#include <algorithm>
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
extern "C" __global__ void k(double *p, __half *h) {
  atomicMax(p, std::max(p[threadIdx.x], 1.0) + sinf(h[0] + h[1]));
  __syncthreads();
}
int main() { hipLaunchKernelGGL(k, 1, 2, 0, 0, nullptr, nullptr); }"""
BARRIERS = {"nvptx": "bar.sync", "amdgcn": "s_barrier", "spirv64": "ControlBarrier"}


# One of each kind of overload that CUDA lacks, and that its configuration leaves out.
EXTRAS = {
    "narrow": "atomicAdd((short *)p, (short)1)",
    "half": "atomicMax((__half *)p, __half())",
    "name": "unsafeAtomicAdd(p, 1.0f)",
}
SMALL_FLOAT = """[type.mini]
storage = "u8"
in = ["small_float"]
width = 8
bits = "u8"
signed = "i8"
exponent_bits = 5
fraction_bits = 2
compat = ["minifloat"]
cuda = "mini"
"""


def compat_rows():
    rows = (row for row in compat_family_rows() if row["api"] == "compat")
    return [row for row in rows if row["name"].isidentifier() and row["nvptx"] != "unsupported"]


def only_wrapped():
    """The names that come with a vendor's header, and not with compat.h."""
    wrapped = {row["name"] for row in table_rows() if row["api"] == "wrapper"}
    return wrapped - {row["name"] for row in compat_rows()}


def check_cuda(source, *flags):
    command = [*configured("compat"), "-xcuda", "-fsyntax-only", DEVICE_ONLY, *flags]
    return attempt(*command, "-", input=source)


def preprocessed(source, *command):
    return run(*command, DEVICE_ONLY, "-dD", "-E", "-", input=source)


@pytest.mark.parametrize("target", GPUS)
@pytest.mark.parametrize("language", ["cuda", "hip"])
def test_one_flag_compiles_a_source(language, target, tmp_path):
    vendors.clang_hip_command()
    file = tmp_path / {"cuda": "t.cu", "hip": "t.hip"}[language]
    file.write_text({"cuda": CUDA_WITHOUT_INCLUDES, "hip": HIP}[language])
    output = [DEVICE_ONLY, "-O2", "-S", *["-emit-llvm"] * (target == "spirv64"), "-o", "-"]
    code = run(*configured(f"{language}-{target}"), *WARNINGS, file, *output)
    assert BARRIERS[target] in code
    assert not re.search(r"__ocml_|\.extern \.func", code), "a math library is left to link"


def test_a_cuda_source_compiles_on_hips_types():
    vendors.clang_hip_command()
    command = [*configured("compat", "gfx90a"), "-xhip", "-nogpulib", DEVICE_ONLY, "-fsyntax-only"]
    run(*command, "-", input=f"#include <cuda_runtime.h>\n{CUDA_WITHOUT_INCLUDES}")


def test_a_plain_source_gets_nothing():
    flags = [f"--config={OUT}/share/devmint/compat.cfg", "-E", "-P", "-xc", "-"]
    assert run(clang(), *flags, input="int i;").split() == ["int", "i;"]


@pytest.mark.parametrize(
    ("header", "classes"),
    [
        ("cuda_runtime.h", set()),
        ("cuda_fp16.h", {"__half", "__half2"}),
        ("cuda_bf16.h", {"__half", "__half2", "__nv_bfloat16", "__nv_bfloat162"}),
    ],
)
def test_a_header_gives_the_overloads_of_its_types_and_parses_no_others(header, classes):
    text = preprocessed(f"#include <{header}>", *configured("compat"), "-xcuda")
    rows = [
        row
        for row in compat_rows()
        if {*re.findall(r"\w*(?:half|bfloat)\w*", row["returns"] + " " + row["params"])} <= classes
    ]
    given = set(re.findall(r"DEVMINT_HAS_(?!dvm_)(\w+) 1", text)) - only_wrapped()
    assert {row["name"] for row in rows if row["cuda"] == "yes"} <= given
    assert given <= {row["name"] for row in rows}
    assert [name for name in given if f"{name}(" not in text] == []
    assert ("dvm_add_f16(" in text) == ("__half" in classes)
    assert ("dvm_add_bf16(" in text) == ("__nv_bfloat16" in classes)
    assert "dvm_atomic_add(" not in text
    assert "dvm_f32_to_e4m3(" not in text
    assert "dvm_portable_asin_f32(" not in text


@pytest.mark.parametrize("arch", ["sm_90", "gfx90a", "spirv64"])
def test_a_header_brings_every_function_that_its_templates_call(arch):
    """A compiler misses the lack until a program instantiates the template."""
    redirects = OUT / "include/devmint/redirect"
    patterns = ("cuda_fp[468].h", "cuda_pipeline.h", "mma.h", "cooperative_groups/*.h")
    headers = [header for pattern in patterns for header in redirects.glob(pattern)]
    assert len(headers) >= 8
    functions = {row["name"] for row in api_rows() if row["api"] == "c"}
    for header in headers:
        command = [*configured(f"cuda-{target_of(arch)}", arch), *["-xcuda"] * (arch == "sm_90")]
        text = run(*command, DEVICE_ONLY, "-E", "-", input=f'#include "{header}"')
        named = functions & set(re.findall(r"\bdvm_\w+", text))
        defined = set(re.findall(r"\b(?!return|else)\w+ \*?(dvm_\w+)\(", text))
        assert len(named) > 500
        assert named - defined == set(), header.name


def test_every_signature_of_cudas_is_there():
    rows = [row for row in compat_rows() if row["cuda"] == "yes"]
    assert len(rows) > 1300
    calls = (
        f"{row['name']}({', '.join(f'some<{kind}>()' for kind in parameters(row))})" for row in rows
    )
    source = "#include <cuda_bf16.h>\ntemplate <class T> __device__ T some();\n"
    source += "__device__ void uses() {\n" + "".join(f"  (void){call};\n" for call in calls) + "}"
    output(check_cuda(source, "--no-offload-arch=all", "--offload-arch=sm_90"))


@pytest.mark.parametrize("header", ["devmint/fill.h", "devmint/compat.h", "hip/hip_fp16.h"])
def test_the_extras_come_with_a_header_that_is_not_cudas(header):
    calls = "".join(f"{call};" for call in EXTRAS.values())
    source = f"#include <{header}>\n__global__ void k(float *p) {{ {calls} }}"
    output(check_cuda(source))


def test_cudas_headers_leave_the_extras_out():
    calls = "".join(f"\n{call};" for call in EXTRAS.values())
    said = check_cuda(f"#include <cuda_bf16.h>\n__global__ void k(float *p) {{ {calls} }}").stderr
    assert re.findall(r"<stdin>:(\d+):\d+: error", said) == ["3", "4", "5"]


def test_an_overlays_class_comes_with_its_atomics(tmp_path):
    spec = write_spec(tmp_path, SMALL_FLOAT)
    output(devmint("generate", "--spec", spec, "--target", "nvptx", "--out", tmp_path / "out"))
    source = """#include <devmint/compat/with-mini.h>
    __global__ void k(minifloat *p) { atomicMax(p, p[1]); }"""
    command = [*vendors.clang_cuda_command(), f"--config={tmp_path}/out/share/devmint/compat.cfg"]
    run(*command, "-fsyntax-only", DEVICE_ONLY, "-", input=source)


def test_the_special_functions_come_with_cmath_whatever_the_programs_macros():
    source = """#define beta 1
    #define epsilon 2
    #define max(a, b) a
    #include <cmath>
    static_assert(max(beta, 0) + epsilon == 3, "");
    double f(double x) { return std::riemann_zeta(x) + std::cyl_bessel_j(1.0, x); }"""
    output(check_cuda(source, "-std=c++17"))


def test_what_nvccs_cmath_brings_along_needs_no_include():
    source = "float f(float x) { return std::min(x, std::numeric_limits<float>::max()); }"
    output(check_cuda(source, "-std=c++17"))


def test_the_whole_library_may_follow():
    source = """#include <devmint/fill.h>
    __global__ void k(__half *h, float *f) { dvm_atomic_max(h, h[1]), *f = dvm_portable_asin_f32(*f); }"""
    run(*configured("compat"), "-xcuda", "-fsyntax-only", DEVICE_ONLY, "-", input=source)


@pytest.mark.parametrize("header", ["devmint/compat.h", "cuda_runtime.h", "hip/hip_fp16.h"])
def test_without_a_configuration_a_header_gives_every_name(header):
    command = [*vendors.clang_cuda_command(), "-nogpuinc", INCLUDE, f"{INCLUDE}/devmint/redirect"]
    text = preprocessed(f"#include <{header}>", *command, "-I", vendors.cuda_folder() / "include")
    rows = [row for row in compat_family_rows() if row["name"].isidentifier()]
    wanted = {row["name"] for row in rows if row["nvptx"] != "unsupported"}
    given = set(re.findall(r"DEVMINT_HAS_(?!dvm_(?:texture|surface|amd|ordered))(\w+) 1", text))
    assert given - only_wrapped() == wanted - only_wrapped()


def test_the_c_api_may_follow_fill_h(tmp_path):
    source = """#include <devmint/fill.h>
    #include <devmint/exact_math.h>
    #include <devmint/portable.h>
    __global__ void k(float *p) { *p = dvm_isgreater(p[1], p[2]) + dvm_portable_asin_f32(p[3]); }"""
    succeeded, said, _ = vendors.nvcc(tmp_path, source)
    assert succeeded, said


@pytest.mark.parametrize("vendor", ["nvcc", "clang-cuda"])
@pytest.mark.parametrize("halves", [False, True], ids=["base", "halves"])
def test_fill_h_fills_the_types_that_came_before_it(vendor, halves, tmp_path):
    compile_with, headers = vendors.VENDORS[vendor]
    source = f"""{headers * halves}#include <devmint/fill.h>
    template <class T> __global__ void k(T *p) {{ atomicMax(p, p[1]); }}
    template __global__ void k({"__half" if halves else "double"} *);"""
    succeeded, said, assembly = compile_with(tmp_path, source)
    assert succeeded, said
    assert "atom." in assembly


@pytest.mark.parametrize("target", GPUS)
def test_plain_c_keeps_the_barrier_of_its_own_function_whole(target):
    source = """#include <devmint/sync.h>
    static void wait_for_block(void) { dvm_barrier(); }
    void k(DVM_GENERIC unsigned *p, unsigned t) {
      const unsigned odd = p[t] & 1;
      if (odd) p[100 + t] = t;
      wait_for_block();
      if (odd) p[t] = p[102 + t];
    }"""
    chip = {"amdgcn": ["-mcpu=gfx90a"], "nvptx": ["-march=sm_75"]}.get(target, [])
    command = [clang(), f"--config={OUT}/share/devmint/c-{target}.cfg", *chip, "-O2", "-S"]
    assert run(*command, "-xc", "-", "-o", "-", input=source).count(BARRIERS[target]) == 1
