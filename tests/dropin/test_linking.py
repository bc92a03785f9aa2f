"""The files have the vendors' names and types, and compilers link them in place of the vendors'."""

import re
from functools import cache
from pathlib import Path

import pytest

from gen.audit import api_table
from gen.pipeline import build

from ..harness.specs import write_spec
from ..harness.targets import DEVICE_ONLY, PLAIN, machine
from ..harness.tools import clang, llvm, need, run
from ..harness.vendors import clang_cuda_command, clang_hip_command, libdevice, rocm_libraries
from . import consumers
from .calls import FILES, TUNED, linking, rows

KERNEL = Path(__file__).with_name("math.cu")
OWN_CONTROLS = {"nvptx": {"__nvvm_reflect"}}
OWN_CONTROLS["amdgcn"] = {"__oclc_unsafe_math_opt", "__oclc_ABI_version"}
# Builtins under OpenCL C's names, by which chipStar sees that a module needs its warps.
OWN_CONTROLS["spirv64"] = {"_Z16sub_group_balloti", "_Z22get_sub_group_local_idv"}
_TYPE = r"<\d x \w+>|ptr addrspace\(\d\)|\w+"


@cache
def text_of(file):
    return run(llvm("llvm-dis"), file, "-o", "-")


@cache
def signatures(file):
    text = re.sub(r" (initializes|range|captures|nofpclass)\([^@%]*?\)+", "", text_of(file))
    found = re.findall(
        rf"^define .*?({_TYPE}) @(__nv_\w+|__oc[mk]l_\w+)\((.*)\) ", text, re.MULTILINE
    )
    return {
        name: [result, *re.findall(rf"(?:^|, )({_TYPE})", rest)] for result, name, rest in found
    }


def test_libdevice_has_exactly_nvidias_functions():
    assert signatures(FILES["nvptx"]) == signatures(libdevice()[-1])
    assert len(signatures(FILES["nvptx"])) == 349


@pytest.mark.parametrize("target", TUNED)
def test_a_tuned_file_has_the_same_functions_on_the_hardwares_estimates(target):
    assert signatures(TUNED[target]) == signatures(FILES[target])
    name = "__ocml_exp_f32" if target == "amdgcn" else "__nv_expf"
    source = f"float {name}(float); float f(float x) {{ return {name}(x); }}"
    controls = rocm_libraries(["oclc_unsafe_math_off"]) * (target == "amdgcn")
    for compiler in ("clang-19", "clang-22"):
        for files in (FILES, TUNED):
            flags = [*machine(target), "-O2", "-Werror", *linking(target, files), *controls, "-S"]
            code = run(need(compiler), *flags, "-xc", "-", "-o", "-", input=source)
            assert bool(re.search(r"ex2\.approx|v_exp_f32", code)) == (files is TUNED)


def test_ocml_has_amds_functions():
    theirs = {
        n: s for n, s in signatures(rocm_libraries(["ocml"])[-1]).items() if "remquo2" not in n
    }
    assert len(theirs) > 400
    assert {name: signatures(FILES["amdgcn"]).get(name) for name in theirs} == theirs


def test_ockls_functions_have_amds_types():
    theirs, ours = signatures(rocm_libraries(["ockl"])[-1]), signatures(FILES["amdgcn"])
    both = theirs.keys() & ours.keys()
    assert len(both) > 30
    assert {name: ours[name] for name in both} == {name: theirs[name] for name in both}


def test_chipstar_is_left_to_link_its_float_add():
    assert not re.search(r"@__chip_atomic_add\w*_f\d\d", text_of(FILES["spirv64"]))


@pytest.mark.parametrize("target", FILES)
def test_a_file_defines_what_the_table_says_and_needs_no_library(target):
    text = text_of(FILES[target])
    defined = re.findall(r"^define (?!internal)[^@]*@(\w+)", text, re.MULTILINE)
    plain = [re.sub(r"^_Z(\d+)(.*)", lambda found: found[2][: int(found[1])], n) for n in defined]
    assert sorted(plain) == sorted(row["name"] for row in rows(target))
    needed = re.findall(r"^declare [^@]*@([\w.]+)|^@(\w+) = extern", text, re.MULTILINE)
    outside = {name for name in map("".join, needed) if not re.match(r"llvm\.|\w*__spirv_", name)}
    assert outside == OWN_CONTROLS.get(target, set())


@pytest.mark.parametrize("compiler", ["clang-19", "clang-22"])
@pytest.mark.parametrize("target", FILES)
def test_the_oldest_and_the_newest_llvm_link_it_without_a_warning(target, compiler):
    name = "__ocml_sin_f32" if target == "amdgcn" else "__nv_sinf"
    source = f"float {name}(float); float f(float x) {{ return {name}(x); }}"
    flags = [*PLAIN[target], "-O2", "-Werror", *linking(target), "-S", "-emit-llvm", "-xc"]
    text = run(need(compiler), *flags, "-", "-o", "-", input=source)
    assert "@f(" in text
    assert not re.search(rf"declare .*@{name}", text)


def as_cuda(*flags, source=None):
    command = [*clang_cuda_command()[:2], *clang_cuda_command()[3:], "--cuda-feature=+ptx78"]
    command += [DEVICE_ONLY, "-nogpulib", *linking("nvptx"), "-Werror", "-S", "-o", "-", *flags]
    return run(*command, "-", input=source or KERNEL.read_text())


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_under_clangs_cuda_headers(level, tmp_path):
    (tmp_path / "k.ptx").write_text(ptx := as_cuda("--offload-arch=sm_80", level))
    assert ".extern .func" not in ptx
    run(need("ptxas"), "-arch=sm_80", "-O0", tmp_path / "k.ptx", "-o", tmp_path / "k.cubin")


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        (["--offload-arch=sm_70"], {"add.rz.f32"}),
        (["--offload-arch=sm_75"], {"add.rz.f32", "tanh.approx.f32"}),
        (["--offload-arch=sm_70", "-fgpu-flush-denormals-to-zero"], {"add.rz.ftz.f32"}),
    ],
)
def test_the_program_decides_flushing_and_the_architecture(flags, wanted):
    source = """
        extern "C" __attribute__((device)) float __nv_fadd_rz(float, float), __nv_fast_tanhf(float);
        __attribute__((device)) float f(float x) { return __nv_fast_tanhf(__nv_fadd_rz(x, 1)); }"""
    ptx = as_cuda("-nogpuinc", "-O2", *flags, source=source)
    assert set(re.findall(r"add\.rz\S*|tanh\.\S*", ptx)) == wanted


@pytest.mark.parametrize("files", [FILES, TUNED], ids=["portable", "tuned"])
def test_under_clangs_hip_headers_with_no_file_of_rocms(files, tmp_path):
    flags = [DEVICE_ONLY, "--no-gpu-bundle-output", "-O2", *linking("amdgcn", files)]
    run(*clang_hip_command(), *flags, KERNEL, "-o", tmp_path / "k.hsaco")
    assert run(llvm("llvm-nm"), "--undefined-only", tmp_path / "k.hsaco") == ""
    assert " T functions" in run(llvm("llvm-nm"), tmp_path / "k.hsaco")


@pytest.mark.parametrize("setting", ["on", "off", None])
def test_unsafe_math_allows_the_hardwares_exponential(setting):
    source = "float __ocml_exp_f32(float); float f(float x) { return __ocml_exp_f32(x); }"
    flags = [*machine("amdgcn"), "-O2", *linking("amdgcn")]
    flags += rocm_libraries([f"oclc_unsafe_math_{setting}"]) if setting else []
    code = run(clang(), *flags, "-S", "-xc", "-", "-o", "-", input=source)
    assert ("v_exp_f32" in code) == (setting == "on")
    assert "__oclc_unsafe_math_opt@" not in code


def test_an_export_that_would_call_itself_is_refused(tmp_path):
    circular = """
        [[override]]
        name = "portable_sin_f32"
        lower = [{ when = ["nvptx"], extern = "__nv_sinf", library = "libdevice" }]"""
    library = build([write_spec(tmp_path, circular)])
    (row,) = [row for row in api_table(library).rows if row["name"] == "__nv_sinf"]
    assert (row["nvptx"], row["host"]) == ("unsupported", "emulated")
    assert row["nvptx_how"] == "dvm_portable_sin_f32 calls libdevice, which this replaces"
    kept = {export.name for export in library.dropins.file_for("libdevice", "nvptx").exports}
    assert (len(kept), "__nv_sinf" in kept) == (348, False)


def test_the_triton_example_prints_on_the_host_what_it_did_on_a_gpu(work):
    shown = (consumers.EXAMPLE / "README.md").read_text()
    assert f"```\n{consumers.on_the_host(work)}```" in shown


def test_a_cuda_program_prints_the_hosts_digests(work):
    assert consumers.clangs_program(work).run() == consumers.on_the_host(work)
