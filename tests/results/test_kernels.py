"""Runs the kernels on every route, against the checker's references."""

import functools
import re
import signal

import pytest

from ..harness import cuda, modules, plan, routes
from ..harness.checker import checking, expect_right
from ..harness.lists import COMPAT, TYPED, Listed
from ..harness.modules import CASES, THREADS
from ..harness.tools import IN_FULL, need, run


def params(runs):
    return [pytest.param(route, each, id=f"{route.id}-{each.name}") for route, each in runs]


def on_each(found):
    return pytest.mark.parametrize("route", found, ids=lambda route: route.id)


@pytest.mark.parametrize(("route", "subject"), params(r for r in plan.runs() if r[1] is not CASES))
def test_runs_right(route, subject, work):
    module = plan.module(route, work, subject)
    report = expect_right(route, work, module, *plan.tasks(route, subject))
    if isinstance(subject, Listed):
        narrow_long = "lp32" in route.name or "llp64" in route.name
        assert f"with a long of {32 if narrow_long else 64} bits" in report


@functools.cache
def case_lines(route, work):
    """One run serves every case, since a runtime takes seconds to build the module."""
    result = checking(route, work, CASES, *modules.KERNELS[CASES]).attempt()
    assert result.returncode == 0 or "the first on line" in result.stdout, result.stderr
    return {line.split(":")[0]: line for line in result.stdout.splitlines()}, result.stderr


def on_each_case_route(test):
    routes = [
        pytest.param(route, id=route.id, marks=pytest.mark.xdist_group(f"cases-{route.id}"))
        for route in plan.ROUTES[CASES]
    ]
    return pytest.mark.parametrize("route", routes)(test)


def expect_case(route, work, case):
    lines, errors = case_lines(route, work)
    assert re.match(rf"{case}: 0 of [1-9]", lines.get(case, "")), lines.get(case, errors)


@pytest.mark.parametrize("case", modules.FOUNDING_CASES)
@on_each_case_route
def test_founding_case(route, case, work):
    expect_case(route, work, case)


@pytest.mark.parametrize("case", modules.PEER_MISTAKES)
@on_each_case_route
def test_mistake_of_a_peer(route, case, work):
    expect_case(route, work, case)


@on_each_case_route
def test_reported_values(route, work):
    """A failure's line is that of tests/kernels/values.tsv."""
    expect_case(route, work, "reported_values")


@on_each_case_route
def test_classes_convert_and_assign(route, work):
    expect_case(route, work, "classes_convert_and_assign")


@on_each([r for r in plan.ROUTES[THREADS] if r.name == "O2" and r.target != "spirv64"])
def test_a_trap_ends_the_kernel(route, work):
    result = checking(route, work, THREADS, "grid:barriers_count_votes", "once:traps").attempt()
    assert result.stdout.startswith("barriers_count_votes: 0 of "), "it ended before the trap"
    by_a_trap = (1,) if route.target == "nvptx" else (128 + signal.SIGILL, 128 + signal.SIGTRAP)
    assert result.returncode in by_a_trap
    assert "cuModuleGetFunction" not in result.stderr
    assert "the executor ended in traps" in result.stderr


@on_each(routes.FAST_MATH)
def test_fast_math_changes_no_rounded_operation(route, work):
    rounded = [each for each in TYPED.functions() if "_r" in each.name]
    assert {f"dvm_{name}_rn_f32" for name in ("add", "mul", "fma")} < {f.name for f in rounded}
    expect_right(route, work, TYPED.module(route, work, rounded), "functions")


@pytest.mark.parametrize(("route", "subject"), params(plan.runs(target="amdgcn")))
def test_links_for_amdgcn(route, subject, work):
    symbols = run(need("nm"), route.code_object(work, plan.module(route, work, subject)))
    assert ".kd" in symbols
    assert " U " not in symbols


@pytest.mark.parametrize(("route", "subject"), params(plan.runs(target="nvptx")))
def test_assembles_for_nvptx(route, subject, work):
    level = "-O3" if IN_FULL else "-O0"
    assert route.assemble(work, plan.module(route, work, subject), level).stat().st_size


def test_the_record_has_every_function_that_cuda_has():
    recorded = [line.split(" ", 1)[1] for line in cuda.recorded()]
    assert sorted(recorded) == sorted(each.signature for each in cuda.functions())


@on_each(plan.AS_CUDA)
def test_gives_the_bits_that_cuda_gave(route, work):
    printed = expect_right(route, work, COMPAT.module(route, work), "digests").splitlines()
    ours = {name: digest for digest, name in (line.split(" ", 1) for line in printed)}
    theirs = {name: digest for digest, name in (line.split(" ", 1) for line in cuda.recorded())}
    # The host keeps the C library's functions.
    compared = [name for name in theirs if name in ours or route.target != "host"]
    assert len(compared) > 0.9 * len(theirs)
    assert [name for name in compared if ours.get(name) != theirs[name]] == []
