"""Sources that users reported. The first line of each says what must hold."""

import re
from pathlib import Path

import pytest

from ..harness import spirv, vendors
from ..harness.targets import DEVICE_ONLY, GPUS
from ..harness.tools import OUT, attempt, clang, complaint, llvm, need, run

CASES = Path(__file__).parent / "cases"
IN_PTX = "written in PTX"
REFUSED = {
    ("dynamic_shared_spirv", "spirv64"): "'staged' cannot be declared both 'extern' and",
    **{
        (name, target): IN_PTX
        for name in ("cub_warp_sum", "curand_device_header")
        for target in ("amdgcn", "spirv64")
    },
}
# The target on which each failed. The others are for the full run.
REPORTED = dict.fromkeys(("complex_products", "cudacc_guard", "device_printf"), "amdgcn")
REPORTED |= dict.fromkeys(("launch_bounds_comma", "pure_virtual", "own_vector_operators"), "amdgcn")
REPORTED |= dict.fromkeys(("cuda_arch_silent", "runtime_conveniences", "placement_new"), "spirv64")


def every_case():
    for name in sorted(file.stem for file in CASES.glob("*.cu")):
        reported = "spirv64" if name.endswith("_spirv") else REPORTED.get(name, "nvptx")
        for target in sorted({*GPUS} - ({"spirv64"} if name == "pure_virtual" else set())):
            yield pytest.param(name, target, marks=[pytest.mark.slow] * (target != reported))


def device_pass(target, *arguments):
    return [*vendors.configured(f"cuda-{target}"), "-O2", DEVICE_ONLY, *arguments]


def nvptx_code(source, folder):
    run(*device_pass("nvptx", "-S", source, "-o", folder / "t.ptx"))
    run(need("ptxas"), "-arch=sm_90", "-O0", folder / "t.ptx", "-o", folder / "t.cubin")
    return (folder / "t.ptx").read_text()


def amdgcn_code(source, folder):
    run(*device_pass("amdgcn", "--no-gpu-bundle-output", source, "-o", folder / "t.hsaco"))
    assert " U " not in run(llvm("llvm-nm"), folder / "t.hsaco")
    functions = run(llvm("llvm-objdump"), "-d", folder / "t.hsaco").split("\n\n")
    return "".join(each for each in functions if "<__printf_alloc>:" not in each)


def spirv64_code(source, folder):
    run(*device_pass("spirv64", "-emit-llvm", "-c", source, "-o", folder / "t.bc"))
    second_step = f"--config={OUT}/share/devmint/module-spirv64.cfg"
    run(clang(), second_step, folder / "t.bc", "-o", folder / "t.spv")
    code = run(need("spirv-dis"), folder / "t.spv")
    # The oldest validator that is tested does not know the extension for printf.
    if "SPV_EXT_relaxed_printf_string_address_space" not in code or source.stem != "device_printf":
        spirv.validate(folder / "t.spv")
    return code


CODE = {"nvptx": nvptx_code, "amdgcn": amdgcn_code, "spirv64": spirv64_code}
STORES = {"nvptx": r"st\.global", "amdgcn": r"(global|flat)_store", "spirv64": "OpStore"}
LOADS = {
    "nvptx": r"ld\.global",
    "amdgcn": r"(global|flat)_load",
    "spirv64": r"OpLoad %uint %\w+ Aligned 4",
}


@pytest.mark.parametrize(("name", "target"), list(every_case()))
def test_a_case(name, target, tmp_path):
    source = CASES / f"{name}.cu"
    if reason := REFUSED.get((name, target)):
        said = complaint(attempt(*device_pass(target, "-fsyntax-only", source)))
        assert said.count("error: ") == 1
        assert reason in said
        return
    code = CODE[target](source, tmp_path)
    if name == "cuda_arch_silent":
        assert re.search(STORES[target], code)
    if name == "restrict_across_barriers":
        assert len(re.findall(STORES[target], code)) == 7
        assert len(re.findall(LOADS[target], code)) == 5


@pytest.mark.parametrize(("flags", "level"), [([], "800"), (["-DDEVMINT_CUDA_ARCH=520"], "520")])
def test_the_user_may_choose_the_level_of_cuda_arch(flags, level):
    command = device_pass("amdgcn", *flags, "-E", "-P", "-")
    assert run(*command, input="__CUDACC__ __CUDA_ARCH__").split()[-2:] == ["1", level]


def test_host_code_finds_the_float_functions_in_std():
    source = "#include <cmath>\nfloat f(float x) { return std::ceilf(x) + std::sqrtf(x); }"
    command = [*vendors.configured("cuda-nvptx"), "--offload-host-only", "-fsyntax-only", "-xcuda"]
    run(*command, "-", input=source)


def test_a_source_learns_the_toolkits_version_as_under_nvcc():
    major, minor = re.search(r"release (\d+)\.(\d+)", run(need("nvcc"), "--version")).groups()
    source = f"#if __CUDACC_VER_MAJOR__ == {major} && __CUDACC_VER_MINOR__ == {minor}\nsame\n#endif"
    assert run(*device_pass("amdgcn", "-E", "-P", "-"), input=source).split()[-1] == "same"


def test_a_pointer_to_a_function_takes_a_kernel_on_spirv64():
    source = """__global__ void k(int *) {}
    __global__ void k(float *) {}
    void go(int *p) { void (*chosen)(int *) = k; chosen<<<1, 1>>>(p); }"""
    run(*device_pass("spirv64", "-fsyntax-only", "-Werror", "-"), input=source)


@pytest.mark.parametrize(
    ("target", "statement", "refused"),
    [
        ("spirv64", "__trap()", "__trap"),
        ("spirv64", "*p = new int", "new"),
        ("spirv64", "*p = (int *)std::malloc(4)", "malloc or new"),
        ("amdgcn", "*p = new int", "malloc or new"),
    ],
)
def test_only_a_call_that_stays_is_refused(target, statement, refused, tmp_path):
    compiled = {"spirv64": spirv64_code, "amdgcn": amdgcn_code}[target]
    source = tmp_path / "k.cu"
    text = f"""static __device__ void helper(int **p) {{
      if (p[1]) {{ p[2] = p[3]; {statement}; }} else {{ {statement}; }}
    }}
    __global__ void k(int **p) {{ if (%s) helper(p); }}"""
    source.write_text(text % "false")
    assert "_Z1kPPi" in compiled(source, tmp_path)
    source.write_text(text % "p")
    with pytest.raises(AssertionError, match=f"{refused} is unsupported on .*{target}") as caught:
        compiled(source, tmp_path)
    assert "Stack dump" not in str(caught.value)


@pytest.mark.parametrize("flags", [[], ["-fgpu-rdc"]], ids=["whole", "relocatable"])
def test_a_kernel_can_steer_its_graph(flags):
    source = """__global__ void k(cudaGraphConditionalHandle loop, cudaGraphDeviceNode_t node) {
      cudaGraphSetConditional(loop, cudaGraphKernelNodeSetParam(node, 8, 1.5));
      cudaGraphLaunch(cudaGetCurrentGraphExec(), cudaStreamGraphTailLaunch);
    }
    void launch(cudaGraphExec_t graph) { cudaGraphLaunch(graph, 0); }"""
    command = [*vendors.configured("cuda-nvptx"), *flags, "-xcuda", "-"]
    run(*command, "-fsyntax-only", input=source)
    code = run(*command, DEVICE_ONLY, "-S", "-o", "-", input=source)
    called = {"cudaGraphSetConditional", "cudaGraphKernelNodeSetParam", "cudaGraphLaunch"}
    assert set(re.findall(r"^\.extern \.func.* (\w+)$", code, re.MULTILINE)) == called


def test_relocatable_code_can_launch_a_kernel():
    source = """__global__ void child() {}
    __global__ void parent() {
      cudaStream_t stream;
      cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
      child<<<1, 1, 0, stream>>>();
    }"""
    command = [*vendors.configured("cuda-nvptx"), "-fgpu-rdc", "-xcuda", "-"]
    run(*command, "-fsyntax-only", input=source)
    assert "LaunchDevice" in run(*command, DEVICE_ONLY, "-S", "-o", "-", input=source)


@pytest.mark.parametrize(
    "target", ["amdgcn", *(pytest.param(t, marks=pytest.mark.slow) for t in ("nvptx", "spirv64"))]
)
def test_the_headers_of_the_host_libraries_take_our_halves(target):
    headers = ("nccl.h", "cublasLt.h", "cublas_v2.h", "cufft.h", "cufftXt.h", "cuComplex.h")
    source = "".join(f"#include <{header}>\n" for header in headers)
    source += """static_assert(DEVMINT_HAS___hadd, "the halves are the toolkit's");
    __global__ void k(__half *h, cuComplex *z) { atomicAdd(h, *h), *z = cuCmulf(*z, *z); }
    void go(cublasHandle_t b, __half *h) { cublasHgemm(b, {}, {}, 1, 1, 1, h, h, 1, h, 1, h, h, 1); }"""
    run(*device_pass(target, *["-xcuda"] * (target == "nvptx"), "-fsyntax-only", "-"), input=source)
