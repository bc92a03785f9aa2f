"""Runs the kernels on every route, against the checker's references."""

import functools
import re
import signal

import pytest

from ..harness import cuda, plan, routes
from ..harness.routes import CASES, COMPAT, NO_DEVICE, THREADS
from ..harness.tools import need, run, unavailable


def params(runs):
    return [pytest.param(route, module, id=f"{route.id}-{module.name}") for route, module in runs]


def check(route, work, module, *tasks):
    result = routes.check(route, work, module, *tasks)
    if result.returncode == NO_DEVICE:
        (pytest.skip if route.target == "nvptx" else unavailable)(result.stderr.split("\n")[0])
    return result


def expect_right(route, work, module, *tasks):
    result = check(route, work, module, *tasks)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.count(": 0 of ") == len(
        [task for task in tasks if not task.startswith("--")]
    )
    return result.stdout


@pytest.mark.parametrize(
    ("route", "module"), params(plan.runs([m for m in plan.TASKS if m is not CASES]))
)
def test_runs_right(route, module, work):
    share = plan.shared_out(route, work, module)
    report = expect_right(route, work, share, *plan.tasks(route, module))
    if plan.TASKS[module] == plan.FUNCTIONS:
        narrow_long = "lp32" in route.name or "llp64" in route.name
        assert f"with a long of {32 if narrow_long else 64} bits" in report


@functools.cache
def case_lines(route, work):
    """One run serves every case, since a runtime takes seconds to build the module."""
    result = check(route, work, CASES, *plan.TASKS[CASES])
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


@pytest.mark.parametrize("case", plan.FOUNDING_CASES)
@on_each_case_route
def test_founding_case(route, case, work):
    expect_case(route, work, case)


@pytest.mark.parametrize("case", plan.PEER_MISTAKES)
@on_each_case_route
def test_mistake_of_a_peer(route, case, work):
    expect_case(route, work, case)


@on_each_case_route
def test_reported_values(route, work):
    """A failure's line is that of tests/cases/values.tsv."""
    expect_case(route, work, "reported_values")


@on_each_case_route
def test_classes_convert_and_assign(route, work):
    expect_case(route, work, "classes_convert_and_assign")


@pytest.mark.parametrize(
    "route",
    [r for r in plan.ROUTES[THREADS] if r.name == "O2" and r.target != "spirv64"],
    ids=lambda route: route.id,
)
def test_a_trap_ends_the_kernel(route, work):
    result = check(route, work, THREADS, "grid:barriers_count_votes", "once:traps")
    assert result.stdout.startswith("barriers_count_votes: 0 of "), "it ended before the trap"
    by_a_trap = (1,) if route.target == "nvptx" else (128 + signal.SIGILL, 128 + signal.SIGTRAP)
    assert result.returncode in by_a_trap
    assert "cuModuleGetFunction" not in result.stderr
    assert "the executor ended in traps" in result.stderr


@pytest.mark.parametrize("route", routes.FAST_MATH, ids=lambda route: route.id)
def test_fast_math_changes_no_rounded_operation(route, work):
    def is_rounded(signature):
        return "_r" in signature

    module = plan.narrowed(work, routes.TYPED, "rounded", is_rounded)
    wanted = [each for _, each in plan.signatures(work, routes.TYPED) if is_rounded(each)]
    assert all(
        f"f32 dvm_{name}_rn_f32 f32 f32" in "".join(wanted) for name in ("add", "mul", "fma")
    )
    assert f" 0 of {len(wanted)} " in expect_right(route, work, module, "--quick", "values")


@pytest.mark.parametrize(("route", "module"), params(plan.runs(target="amdgcn")))
def test_links_for_amdgcn(route, module, work):
    symbols = run(need("nm"), route.code_object(work, plan.shared_out(route, work, module)))
    assert ".kd" in symbols
    assert " U " not in symbols


@pytest.mark.parametrize(("route", "module"), params(plan.runs(target="nvptx")))
def test_assembles_for_nvptx(route, module, work):
    ptx = route.module(work, plan.shared_out(route, work, module))
    assert ".extern .func" not in ptx.read_text()
    run(
        need("ptxas"), f"-arch={route.arch}", "--compile-only", ptx, "-o", ptx.with_suffix(".cubin")
    )


def recorded():
    return [line for line in cuda.RECORD.read_text().splitlines() if not line.startswith("#")]


def test_the_record_has_every_function_that_cuda_has(work):
    assert [line.split(" ", 1)[1] for line in recorded()] == cuda.names(work)


@pytest.mark.parametrize("route", plan.AS_CUDA, ids=lambda route: route.id)
def test_gives_the_bits_that_cuda_gave(route, work):
    printed = expect_right(route, work, COMPAT, "digests").splitlines()
    ours = {name: digest for digest, name in (line.split(" ", 1) for line in printed)}
    theirs = {name: digest for digest, name in (line.split(" ", 1) for line in recorded())}
    # The host keeps the C library's functions, which end the list.
    compared = [name for name in theirs if name in ours or route.target != "host"]
    assert len(compared) > 0.9 * len(theirs)
    assert [name for name in compared if ours.get(name) != theirs[name]] == []
