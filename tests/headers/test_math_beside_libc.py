"""compat.h's math beside the C and C++ libraries, and the faults of other device headers."""

import re
from dataclasses import replace

import pytest

from ..harness import math_plan, math_rows, routes
from ..harness.checker import expect_right
from ..harness.modules import KERNELS, MATH_CASES
from ..harness.targets import DEVICE_ONLY, SINGLE_SOURCE
from ..harness.tools import INCLUDE, ROOT, WARNINGS, attempt, clang, need, run
from ..harness.value_rows import rows_folder

ROUTES = [
    routes.LIBM_O0,
    routes.SPIRV_O2,
    routes.Amdgcn("math-portable", ("-O0", f"-D{math_plan.PORTABLE}")),
    routes.LIBDEVICE,
]
HIP, CUDA = ([*SINGLE_SOURCE[target], DEVICE_ONLY] for target in ("amdgcn", "nvptx"))


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_cases(route, work):
    """A failure names its kernel and line; that of `reported_values` is a line of values.tsv."""
    expect_right(route, work, MATH_CASES, *KERNELS[MATH_CASES])


def compiles(text, *command):
    result = attempt(*command, INCLUDE, *WARNINGS, "-fsyntax-only", "-", input=text)
    assert result.returncode == 0, result.stderr[:4000]


def test_cases_compile_with_cmath_first(work):
    """Where the standard library's isless and its kin are constexpr, and so for both sides."""
    flags = [f"-I{rows_folder(work, MATH_CASES.values)}"]
    text = f'#include <cmath>\n#include <math.h>\n#include "{ROOT / MATH_CASES.source}"\n'
    compiles(text, clang(), *HIP, *flags)
    compiles(text, need("g++"), "-xc++", *flags)


@pytest.mark.parametrize("first", ["", "#include <cmath>\n"], ids=["compat-first", "cmath-first"])
def test_std_forms_link_for_a_device(first, work):
    """Each must be ours. libstdc++'s would reach a builtin, for which nvptx has no code."""
    suite = replace(
        math_plan.COMPAT,
        name=f"std-{len(first)}",
        wanted=lambda row: row["api"] == "compat" and math_rows.owned_by_libc(row) is True,
        header=f"{first}#include <devmint/compat.h>\n#include <cmath>",
        prefix="std::",
    )
    each = math_plan.Run(routes.LIBDEVICE_BITCODE, suite)
    assert len(each.rows()) > 150
    assert ".extern .func" not in each.route.module(work, each.module(work)).read_text()


# What glibc 2.41 and 2.42 add to <math.h>.
NEW_GLIBC = """\
#include_next <math.h>
#ifdef __cplusplus
extern "C" {
#endif
double sinpi(double) __THROW, cospi(double) __THROW, rsqrt(double) __THROW;
float sinpif(float) __THROW, cospif(float) __THROW, rsqrtf(float) __THROW;
#ifdef __cplusplus
}
#endif
"""
USES_NEW_NAMES = """
double on_host(double x) {
  return sinpi(x) + cospi(x) + rsqrt(x) + sinpif(1) + cospif(1) + rsqrtf(1) + dvm_sinpi(x);
}
#if DVM_SINGLE_SOURCE
__global__ void kernel(double *x, float *y) {
  *x = sinpi(*x) + cospi(*x) + rsqrt(*x) + sinpi(1);
  *y = sinpif(*y) + cospif(*y) + rsqrtf(*y) + rsqrt(*y);
}
#endif
"""


@pytest.mark.parametrize("libc_first", [False, True])
@pytest.mark.parametrize("language", ["c", "c++", "cuda"])
def test_a_newer_glibc_may_declare_the_same_names(language, libc_first, tmp_path):
    (tmp_path / "math.h").write_text(NEW_GLIBC)
    headers = ["math.h", f"devmint/{'math' if language == 'c' else 'compat'}.h"]
    text = "".join(f"#include <{name}>\n" for name in headers[:: 1 if libc_first else -1])
    command = [clang(), *CUDA] if language == "cuda" else [need("gcc"), f"-x{language}"]
    compiles(text + USES_NEW_NAMES, *command, f"-isystem{tmp_path}")


@pytest.mark.parametrize("flags", [["-xc++"], HIP], ids=["host", "hip"])
def test_fast_math_flags_raise_no_warning(flags):
    compiles(
        "#include <devmint/compat.h>\n",
        clang(),
        *flags,
        "-O2",
        "-ffast-math",
        f"-D{math_plan.FAST}",
    )


def test_opencl_c_can_call_the_typed_functions(tmp_path):
    kernel = "kernel void k(global float *x) { float c; dvm_sincos_f32(dvm_exp_f32(*x), x, &c); }"
    flags = ["--target=spirv64", "-xcl", "-cl-std=CL3.0", "-O2", INCLUDE, *WARNINGS]
    text = f"#include <devmint/math.h>\n{kernel}"
    run(clang(), *flags, "-c", "-", "-o", tmp_path / "k.spv", input=text)
    listing = run(need("spirv-dis"), tmp_path / "k.spv")
    assert set(re.findall(r"OpExtInst \S+ \S+ (\w+)", listing)) == {"exp", "sincos"}
