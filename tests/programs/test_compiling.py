"""The programs compile and link for every target, and what a target cannot do is one clear error."""

import re

import pytest

from ..harness.api import api_rows
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import OUT, WARNINGS, attempt, complaint, llvm, need, output, run
from .programs import HERE, PROGRAMS, STANDARDS, configured, device_code, recorded, whole

FAMILIES = ("groups", "matrix", "async_copy", "texture", "ordered")
QUICK = [("grids", "gfx90a"), ("textures", "gfx1100")]
LINKED = [
    pytest.param(name, arch, marks=[pytest.mark.slow] * ((name, arch) not in QUICK))
    for name in PROGRAMS
    for arch in ("gfx803", "gfx90a", "gfx942", "gfx1100", "gfx1201")
    if (name, arch) != ("textures", "gfx942") and name != "libraries"
]


@pytest.mark.parametrize(("name", "arch"), LINKED)
def test_a_code_object_lacks_no_symbol(name, arch, work):
    flags = ["--no-gpu-bundle-output", *["-DWITHOUT_MIPMAPS"] * (arch == "gfx90a")]
    symbols = run(llvm("llvm-nm"), device_code(work, name, arch, ".hsaco", *flags))
    assert re.findall(r"^ +U .*", symbols, re.MULTILINE) == []
    assert symbols.count(".kd\n") >= min(4, len(recorded(name)))


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_whole_program_prints_what_it_did_under_nvcc(name, work):
    lines = map(str.split, whole(work, name).run().splitlines())
    assert {kernel: (int(threads), rest) for kernel, threads, *rest in lines} == recorded(name)


def test_every_function_is_reached_from_a_program(work):
    """They are inlined, so their names are read from the debug information."""
    flags = ["-gline-tables-only", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"]
    programs = (*PROGRAMS[:5], "atomics")
    modules = [device_code(work, name, "sm_90", ".ll", *flags).read_text() for name in programs]
    reached = set(re.findall(r'DISubprogram\(name: "(\w+)', "".join(modules)))
    names = [row["name"] for row in api_rows() if row["family"] in FAMILIES]
    assert len(names) > 100
    assert [name for name in names if name not in reached] == []


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_needs_only_what_the_bitcode_has(name):
    flags = [DEVICE_ONLY, "-DDEVMINT_BITCODE", *STANDARDS.get(name, [])]
    run(*configured("sm_90"), *flags, "-fsyntax-only", HERE / f"{name}.cu")


ORDERED = """__global__ void k(int *p, char *c, short *s) {
  int v = __nv_atomic_load_n(p, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
  v += __nv_atomic_load_n(p + 1, __NV_ATOMIC_SEQ_CST);
  v += __nv_atomic_load_n(c, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_store_n(c + 1, char(v), __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_store_n(s, short(v), __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_BLOCK);
}"""


def test_ordered_loads_and_stores_take_nvccs_instructions(tmp_path):
    (source := tmp_path / "k.cu").write_text(ORDERED)
    theirs = run(need("nvcc"), "-arch=sm_90", "-ptx", source, "-o", "-")
    ours = run(*configured("sm_90"), DEVICE_ONLY, "-O2", "-S", source, "-o", "-")
    ordering = re.compile(r"\b(?:(?:ld|st)\.(?:rel|acq)|fence|atom\.(?!local))[\w.]+")
    assert len(ordering.findall(theirs)) == 7
    assert ordering.findall(ours.replace("membar", "fence.sc")) == ordering.findall(theirs)


TEXTURE = "__global__ void k(float *p, cudaTextureObject_t t) {{ *p = {}; }}"
HALVES = "#include <cuda_fp16.h>\n"
GROUP = "#include <cooperative_groups.h>\n__global__ void k() {{ cooperative_groups::{}; }}"
FRAGMENT = """#include <mma.h>
__global__ void k() { nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 4, float> c; }"""


@pytest.mark.parametrize(
    ("arch", "source", "message"),
    [
        ("spirv64", GROUP.format("this_grid().sync()"), "grid .* spirv64: .* cooperative launch"),
        (
            "spirv64",
            TEXTURE.format("tex2D<float>(t, 0, 0)"),
            "tex2D .* spirv64: only the runtimes",
        ),
        ("gfx942", TEXTURE.format("tex2D<float>(t, 0, 0)"), "textures .* amdgcn .* no image"),
        ("gfx90a", TEXTURE.format("tex1DLod<float>(t, 0, 1)"), "levels.* gfx90a: it lacks"),
        ("sm_80", FRAGMENT, "no fragment of this shape and type"),
        ("sm_80", HALVES + TEXTURE.format("tex2D<__half>(t, 0, 0)"), "halves as floats"),
        ("gfx90a", HALVES + TEXTURE.format("tex1Dfetch<__half2>(t, 0).x"), "halves as floats"),
    ],
    ids=["grid", "texture", "image", "level", "shape", "half", "half2"],
)
def test_a_refusal_is_one_error(arch, source, message, tmp_path):
    (tmp_path / "k.cu").write_text(source)
    flags = ["-O1", "-S", *["-emit-llvm"] * (arch == "spirv64"), "-o", "-"]
    said = complaint(attempt(*configured(arch), DEVICE_ONLY, *flags, tmp_path / "k.cu"))
    (error,) = re.findall("error: .*", said)
    assert re.search(message, error)


@pytest.mark.parametrize(
    ("arch", "wanted"),
    [("gfx90a", "s_trap"), ("sm_80", "trap;"), ("spirv64", "abort is unsupported on spirv64")],
)
def test_a_hip_kernel_may_abort(arch, wanted):
    source = "__global__ void k(int *p) { if (*p) abort(); if (p[1]) std::abort(); }"
    command = [*configured(arch, "hip"), *WARNINGS, DEVICE_ONLY, "-O1", "-S", "-o", "-", "-"]
    result = attempt(*command, input=source)
    assert wanted in (complaint if arch == "spirv64" else output)(result)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["groups", "grids", "fragments", "copies"])
@pytest.mark.parametrize("compiler", ["g++", "clang++-22"])
def test_a_plain_host_compiler_takes_the_kernels(compiler, name):
    flags = ["-std=c++14", "-fsyntax-only", "-DKERNELS_ONLY", f"-I{OUT}/include/devmint/redirect"]
    run(need(compiler), *flags, *WARNINGS, "-xc++", HERE / f"{name}.cu")
