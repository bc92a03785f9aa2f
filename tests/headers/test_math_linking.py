"""Which library a math function needs, and that a program which calls none needs none."""

import re

import pytest

from ..harness import math_plan, routes
from ..harness.api import api_rows
from ..harness.math_plan import Run
from ..harness.targets import TARGETS, machine
from ..harness.tools import INCLUDE, attempt, bitcode, clang, complaint, link_flags, llvm, need, run

FLAGS = {target: machine(target) for target in TARGETS}


def each(found):
    return pytest.mark.parametrize("each", found, ids=lambda each: each.id)


@each(
    [
        Run(routes.OCML, math_plan.OF_VENDOR),
        Run(routes.AMDGCN_O0, math_plan.ORDINARY),
        Run(routes.OCML_BITCODE, math_plan.COMPAT),
        Run(routes.AMDGCN_O0, math_plan.MADE_PORTABLE),
    ]
)
def test_links_for_amdgcn(each, work):
    code_object = each.route.code_object(work, each.module(work))
    listing = run(need("nm"), code_object)
    assert ".kd" in listing
    assert " U " not in listing


@each(math_plan.ASSEMBLED)
def test_assembles_for_nvptx(each, work):
    assert each.route.assemble(work, each.module(work), "-O0").stat().st_size


def test_the_portable_switch_leaves_opencl_only_exact_operations(work):
    each = Run(routes.SPIRV_O0, math_plan.MADE_PORTABLE)
    listing = run(need("spirv-dis"), each.route.module(work, each.module(work)))
    exact = {"fma", "fabs", "copysign", "ldexp", "rint", "trunc", "floor", "fmin", "fmax", "clz"}
    integer = {"u_mul_hi", "s_min", "s_max", "u_min", "u_max", "s_abs"}
    estimates = {"sqrt", "rsqrt"}  # which are then corrected
    assert (
        {"fma"}
        <= set(re.findall(r"OpExtInst \S+ \S+ (\w+)", listing))
        <= exact | integer | estimates
    )


def symbols(file, *options):
    lines = (line.split() for line in run(llvm("llvm-nm"), *options, file).splitlines())
    return {words[-1]: words[-2] for words in lines}


@pytest.mark.parametrize("target", ["amdgcn", "nvptx", "host"])
def test_the_table_says_which_functions_need_a_library(target):
    found = symbols(bitcode(target), "--extern-only")
    needy = {row["name"] for row in api_rows() if row["api"] == "c" and row[f"{target}_library"]}
    # Some functions of these families can be dropped too, since an old machine lacks their instruction.
    families = ("warp", "warp32", "memory", "matrix", "groups", "int128", "amd_lanes")
    others = {
        r["name"]
        for r in api_rows()
        if r["family"] in families or re.search("shuffle|reduce", r["name"])
    }
    droppable = {name.replace("impl_into_", "") for name, kind in found.items() if kind == "W"}
    assert droppable - others - {"dvm_impl_grid_word"} == needy
    libraries = [
        name for name, kind in found.items() if kind == "U" and re.match("__nv_|__ocml|sinf", name)
    ]
    assert libraries == ["sinf"] * (target == "host")


PROGRAM = """\
#include <devmint/devmint.h>
int main(void) { volatile float x = 7; return CALL == 3 ? 0 : 1; }
"""
CALLS_NONE = "-DCALL=dvm_fmod_f32(x, 4)"
CALLS_ONE = "-DCALL=dvm_log2_f64(x + 1)"


@pytest.mark.parametrize("target", TARGETS)
def test_llvm_link_brings_in_no_library_that_is_not_called(target, tmp_path):
    def unresolved(call):
        program, linked = tmp_path / "program.bc", tmp_path / "linked.bc"
        flags = [*FLAGS[target], INCLUDE, "-DDEVMINT_BITCODE", call]
        run(clang(), *flags, "-xc", "-", "-c", "-emit-llvm", "-o", program, input=PROGRAM)
        run(llvm("llvm-link"), program, bitcode(target), "-o", linked)
        return {name for name in symbols(linked, "-u") if "__spirv_" not in name}

    assert unresolved(CALLS_NONE) == set()
    assert len(unresolved(CALLS_ONE)) == (target == "host")


@pytest.mark.parametrize(
    "flags",
    [
        [CALLS_NONE, "-O0", "-DDEVMINT_BITCODE", bitcode("host")],
        [CALLS_NONE, *link_flags(bitcode("host"))],
        [CALLS_ONE, *link_flags(bitcode("host")), "-lm"],
        [CALLS_ONE, "-fuse-ld=lld", "-DDEVMINT_BITCODE", f"-Wl,{bitcode('host')}", "-lm"],
    ],
    ids=["as-an-input", "builtin", "builtin-libm", "lld-libm"],
)
def test_a_host_program_needs_libm_only_if_it_calls_it(flags, tmp_path):
    (tmp_path / "main.c").write_text(PROGRAM)
    run(clang(), INCLUDE, tmp_path / "main.c", *flags, "-o", tmp_path / "main")
    run(tmp_path / "main")


@pytest.mark.parametrize(
    ("target", "declaration"),
    [
        ("spirv64", "__attribute__((overloadable)) float __spirv_ocl_sin(float)"),
        ("amdgcn", "float __ocml_sin_f32(float)"),
        ("nvptx", "float __nv_sinf(float)"),
        ("host", "float sinf(float)"),
    ],
)
def test_costs_nothing_over_a_direct_call(target, declaration):
    def code(start, name):
        text = f"{start}\nfloat f(float x) {{ return {name}(x); }}"
        listing = run(clang(), *FLAGS[target], INCLUDE, "-O2", "-S", "-xc", "-", "-o-", input=text)
        return [line.split()[0] for line in listing.splitlines() if re.match(r"\s+[a-z%O]", line)]

    direct = code(f"{declaration};", re.search(r"(\w+)\(float", declaration)[1])
    assert (
        code(f"#define {math_plan.VENDOR}\n#include <devmint/math.h>", "dvm_sin_f32")
        == direct
        != []
    )


@pytest.mark.parametrize(
    ("target", "instructions"),
    [
        ("spirv64", ["native_sin", "native_exp", "native_log", "native_powr"]),
        ("amdgcn", ["v_sin_f32", "v_exp_f32", "v_log_f32"]),
        ("nvptx", ["sin.approx.f32", "ex2.approx.f32", "lg2.approx.f32"]),
    ],
)
def test_the_fast_switch_gives_the_instructions(target, instructions):
    calls = "dvm_sin_f32(x) + dvm_exp_f32(x) + dvm_log_f32(x) + dvm_pow_f32(x, x)"
    text = f"#include <devmint/math.h>\nfloat f(float x) {{ return {calls}; }}"
    flags = [*FLAGS[target], INCLUDE, f"-D{math_plan.FAST}", "-O2", "-S", "-xc", "-", "-o-"]
    listing = run(clang(), *flags, input=text)
    assert [name for name in instructions if name not in listing] == []
    assert not re.search(r"__ocml|__nv_", listing)


@pytest.mark.parametrize(
    "switch", [math_plan.FAST, math_plan.PORTABLE, math_plan.NEAREST, math_plan.VENDOR]
)
def test_a_switch_is_an_error_with_bitcode(switch):
    flags = [INCLUDE, "-DDEVMINT_BITCODE", f"-D{switch}", "-fsyntax-only", "-xc", "-"]
    result = attempt(clang(), *flags, input="#include <devmint/math.h>\n")
    assert 'error: "A math switch cannot change the bitcode' in complaint(result)
