"""What test_accuracy.py's random arguments cannot show: the cases nearest a tie, and the bounds."""

import re
import tomllib

import pytest

from ..families.correctly_rounded import programs
from ..harness import math_plan, math_rows, routes
from ..harness.api import api_rows
from ..harness.cache import built
from ..harness.math_plan import FAST, NEAREST, PORTABLE, Run, Suite
from ..harness.routes import V3
from ..harness.syntax import STRICT, accepted
from ..harness.targets import TARGETS, machine
from ..harness.tools import INCLUDE, ROOT, WARNINGS, clang, need, run

RECORDED = {name: rest for name, *rest in map(str.split, programs.rows_of(programs.RECORD))}


@pytest.mark.parametrize(
    "compiler", [(clang, "-O0"), pytest.param((lambda: need("gcc"), "-O2"), marks=pytest.mark.slow)]
)
def test_the_cases_that_a_double_cannot_tell_from_a_tie(compiler, work):
    find, level = compiler
    host = built(
        work, "near-ties", find(), level, *V3, *WARNINGS, INCLUDE, programs.FOLDER / "host.c"
    )
    cases = programs.rows_of(programs.HARD_CASES)
    judged = programs.judge(work).attempt(input=run(host, input="\n".join([*cases, ""])))
    assert (judged.returncode, judged.stderr) == (0, f"0 of {len(cases)} cases are wrong\n")


def test_the_judge_refuses_the_other_neighbour(work):
    judged = programs.judge(work).attempt(input="case exp 3f800000 00000000 402df855\n")
    assert judged.returncode == 1
    assert judged.stderr.startswith("exp of 3f800000 00000000 is 402df855, not 402df854\n")


def test_the_sweep_had_every_function():
    names = {row["name"] for row in api_rows() if row["family"] == "correctly_rounded"}
    assert {f"dvm_cr_{name}_f32" for name in RECORDED} == names


def test_each_stated_error_has_a_margin_over_the_worst_that_the_sweep_found():
    """Another GPU's rough reciprocals may differ in their last place."""
    sets = tomllib.loads((ROOT / "spec/correctly_rounded/functions.toml").read_text())["set"]
    stated = {
        name: each["error"] for name, each in (sets["cr_estimated"] | sets["cr_binary"]).items()
    }
    assert [n for n in stated if not 0 < 1.2 * float(RECORDED[n][1]) <= stated[n]] == []


def is_switched(row):
    return re.fullmatch(rf"dvm_({'|'.join(RECORDED)}|sincos|sincospi)_f32", row["name"])


def test_the_switch_rounds_the_ordinary_names(work):
    """It wins over the other two, and this route links no library."""
    switched = Run(routes.HOST_O0, Suite("made-rounded", is_switched, (NEAREST, FAST, PORTABLE)))
    bounds = [math_rows.bound_on(row, "host") for row in switched.rows()]
    assert bounds == ["correctly rounded"] * (len(RECORDED) + 2)
    assert len(math_plan.results(switched.checking(work).run())) == len(bounds)


@pytest.mark.parametrize("header", ["math.h", "compat.h"])
def test_only_the_switch_makes_another_header_parse_them(header):
    def has_them(*flags):
        command = [clang(), INCLUDE, *flags, "-M", "-xc++", "-"]
        return "correctly_rounded.h" in run(*command, input=f"#include <devmint/{header}>")

    assert (has_them(), has_them(f"-D{NEAREST}")) == (False, True)


@pytest.mark.parametrize("target", TARGETS)
def test_the_switch_raises_no_warning(target, tmp_path):
    source = "#include <devmint/math.h>\nfloat f(float x) { return dvm_erf(x) + dvm_j1(x); }\n"
    accepted(tmp_path, source, *machine(target), *STRICT, f"-D{NEAREST}")


@pytest.mark.slow
@pytest.mark.parametrize("route", [routes.SPIRV_O0, routes.SPIRV_O2], ids=lambda route: route.id)
def test_on_opencl(route, work):
    assert len(math_plan.results(Run(route, math_plan.ROUNDED).checking(work).run())) == len(
        RECORDED
    )


@pytest.mark.slow
def test_the_gpu_reproduces_the_record(work):
    printed = programs.judge(work).run(input=programs.sweep_on_gpu(work).run())
    digests = dict(line.split()[:2] for line in printed.splitlines()[1:])
    assert digests == {name: row[0] for name, row in RECORDED.items()}
