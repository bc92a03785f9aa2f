"""What a type's own header gives in C and in C++, and what the other headers are spared."""

import re

import ml_dtypes
import numpy as np
import pytest

from ..harness.targets import DEVICE_ONLY
from ..harness.tools import INCLUDE, WARNINGS, clang, need, run
from ..harness.vendors import configured
from .references import DTYPES, INTEGERS, SMALLS

GENERIC = """#include <devmint/format/e4m3.h>
#include <devmint/format/f16.h>
#include <devmint/format/i4.h>
#include <stdio.h>
int main(void) {
  dvm_e4m3 cell = dvm_f32_to_e4m3(1.3F);
  dvm_atomic_max(&cell, dvm_max(dvm_ceil(cell), dvm_exp2(dvm_floor(cell))));
  const dvm_i4x8 nibbles = {0x80007F21};
  dvm_f16x8 halves = dvm_i4x8_to_f16x8(dvm_neg(nibbles));
  dvm_atomic_add(&halves, dvm_fma(halves, halves, halves));
  printf("%g", dvm_e4m3_to_f32(cell));
  for (unsigned i = 0; i < 8; i++) printf(" %g", dvm_f16_to_f32(dvm_lane_f16x8(halves, i)));
}"""


@pytest.mark.parametrize("language", ["-xc", "-xc++"])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_generic_forms_take_a_type_after_its_header(compiler, language, tmp_path):
    command = [clang() if compiler == "clang" else need(compiler), *WARNINGS, INCLUDE, language]
    run(*command, "-", "-o", tmp_path / "t", input=GENERIC)
    assert run(tmp_path / "t") == "2 -1 0 3 35 0 0 0 48"


def functions_in(header, *command):
    text = run(*command, "-E", "-", input=f"#include <{header}>")
    return set(re.findall(r"\bdvm_\w+(?=\()", text))


@pytest.mark.parametrize("header", ["compat.h", "atomic.h", "math.h", "format/e5m2.h"])
def test_a_type_costs_only_the_files_that_include_it(header):
    found = functions_in(f"devmint/{header}", clang(), INCLUDE, "-xc++")
    assert len(found) > 100
    assert [name for name in found if re.search("e4m3|e2m1|_i4", name)] == []


def test_cudas_fp8_header_brings_the_conversions_alone():
    found = functions_in("cuda_fp8.h", *configured("compat"), "-xcuda", DEVICE_ONLY)
    assert "dvm_convert_f32_to_e4m3" in found
    assert found.isdisjoint({"dvm_exp_e4m3", "dvm_add_e4m3", "dvm_e4m3x8_to_f16x8"})


def limits(names, members, work):
    lines = [f"#include <devmint/format/{name}.h>" for name in names]
    lines += ["#include <cstdio>", "int main() {"]
    for name in names:
        lines.append(
            f'{{ using L = std::numeric_limits<dvm::{name}>; static_assert(L::is_specialized, "");'
        )
        lines += [
            f'{{ constexpr auto x = L::{each}; std::printf("%a ", double(x)); }}'
            for each in members
        ]
        lines.append('std::puts(""); }')
    command = [need("g++"), "-std=c++14", *WARNINGS, INCLUDE, "-xc++", "-", "-o", work / "t"]
    run(*command, input="\n".join([*lines, "}"]))
    rows = ([*map(float.fromhex, line.split())] for line in run(work / "t").splitlines())
    return dict(zip(names, rows, strict=True))


def test_the_limits_of_floats_are_those_of_ml_dtypes(tmp_path):
    members = ["max()", "lowest()", "min()", "denorm_min()", "epsilon()", "digits", "max_exponent"]
    members += ["min_exponent", "min_exponent10", "max_exponent10"]
    found = limits([*DTYPES, *SMALLS], members, tmp_path)
    for name, dtype in (DTYPES | SMALLS).items():
        info = ml_dtypes.finfo(dtype)
        values = [info.max, info.min, info.smallest_normal, info.smallest_subnormal, info.eps]
        decimal = [
            np.ceil(np.log10(float(info.smallest_normal))),
            np.floor(np.log10(float(info.max))),
        ]
        assert found[name] == [
            *map(float, values),
            info.nmant + 1,
            info.maxexp,
            info.minexp + 1,
            *decimal,
        ], name


def test_the_limits_of_integers_are_those_of_ml_dtypes(tmp_path):
    found = limits([*INTEGERS], ["min()", "max()", "is_integer"], tmp_path)
    infos = {name: ml_dtypes.iinfo(dtype) for name, dtype in INTEGERS.items()}
    assert found == {name: [info.min, info.max, 1] for name, info in infos.items()}


@pytest.mark.parametrize("language", ["-xc", "-xc++"])
def test_a_types_header_may_follow_the_launcher(language):
    source = """#include <devmint/launch.h>
    #include <devmint/format/e4m3.h>
    dvm_e4m3 f(dvm_e4m3 x) { return dvm_reduce_add(DVM_FULL_MASK, dvm_shuffle(DVM_FULL_MASK, x, 1, 32)); }"""
    run(
        clang(),
        *WARNINGS,
        INCLUDE,
        "-DDEVMINT_HOST_WARP=32",
        "-fsyntax-only",
        language,
        "-",
        input=source,
    )
