"""Each CMake target builds for the GPU that it names, or stops CMake with the way that works."""

import pytest

from ..harness.tools import complaint
from .support import NEW, attempt, run, shares_builds

pytestmark = shares_builds

CLANG = f"clang++-{NEW}"
SOURCES = {
    "k.cu": 'extern "C" __global__ void k(double *p) { atomicMax(p, p[threadIdx.x]); }\n',
    "k.c": "#include <devmint/sync.h>\n__attribute__((device_kernel)) void k(void) { dvm_barrier(); }",
}
AMD, NVIDIA, SPIRV = b"amdgcn-amd-amdhsa--gfx90a", b"sm_80", b"spirv64"
CHIPS = {
    "cuda": {"amdgcn": "--offload-arch=gfx90a -S", "nvptx": "--offload-arch=sm_80", "spirv64": ""},
    "c": {"amdgcn": "-mcpu=gfx90a", "nvptx": "-march=sm_80", "spirv64": ""},
}


def configure(folder, prefix, target, language, compiler, kind="library(k OBJECT", options=""):
    source = "k.c" if language == "C" else "k.cu"
    (folder / source).write_text(SOURCES[source])
    # From 3.20 on, a source whose LANGUAGE is CXX gets -x c++.
    (folder / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.21)
        project(kernels {language})
        find_package(devmint REQUIRED)
        add_library(between INTERFACE)
        target_link_libraries(between INTERFACE devmint::{target})
        add_{kind} {source})
        set_source_files_properties({source} PROPERTIES LANGUAGE {language})
        target_link_libraries(k PRIVATE between)
        target_compile_options(k PRIVATE {options})
        """
    )
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_{language}_COMPILER={compiler}"]
    settings += ["-DCMAKE_CUDA_ARCHITECTURES=80"] * (language == "CUDA")
    return attempt("cmake", "-GNinja", "-S", folder, "-B", folder / "build", *settings)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "sign"),
    [
        ("cuda-amdgcn", AMD),
        ("cuda-nvptx", NVIDIA),
        ("cuda-spirv64", SPIRV),
        ("hip-nvptx", NVIDIA),
        ("hip-spirv64", SPIRV),
        ("c-amdgcn", AMD),
        ("c-nvptx", NVIDIA),
        ("c-spirv64", b"OpenCL.std"),
    ],
)
def test_a_target_builds_for_its_gpu(target, sign, new_prefix, tmp_path):
    source, gpu = target.split("-")
    language, compiler = ("C", f"clang-{NEW}") if source == "c" else ("CXX", CLANG)
    options = CHIPS["c" if source == "c" else "cuda"][gpu]
    result = configure(tmp_path, new_prefix, target, language, compiler, options=options)
    assert result.returncode == 0, result.stdout
    run("cmake", "--build", tmp_path / "build")
    assert sign in next(tmp_path.rglob("k.c*.o")).read_bytes()


@pytest.mark.parametrize(
    ("target", "language", "compiler", "kind", "way"),
    [
        ("cuda-amdgcn", "CUDA", "nvcc", "library(k OBJECT", "the property LANGUAGE CXX"),
        ("hip-spirv64", "CUDA", "nvcc", "library(k OBJECT", "the property LANGUAGE CXX"),
        ("cuda-spirv64", "CXX", "g++", "library(k OBJECT", "Make clang++ the CXX compiler"),
        ("cuda-amdgcn", "CXX", CLANG, "executable(k", "an OBJECT library"),
        ("c-nvptx", "C", "gcc", "library(k OBJECT", "Make clang their compiler"),
    ],
)
def test_any_other_way_stops_cmake(target, language, compiler, kind, way, new_prefix, tmp_path):
    said = complaint(configure(tmp_path, new_prefix, target, language, compiler, kind))
    assert f"The target {target} " in said
    assert way in said
