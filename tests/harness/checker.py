"""Builds the checker, and has it judge a module on a route. checker/main.c lists its options."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from .cache import built, once
from .routes.base import EXECUTOR
from .tools import ROOT, WARNINGS, clang

SOURCES = sorted(
    {*ROOT.glob("tests/checker/*.c"), *ROOT.glob("tests/families/*/references.c")} - {EXECUTOR}
)
FLAGS = ["-O1", *WARNINGS, "-Wno-missing-field-initializers", "-ffp-contract=off"]
# Static, so that it runs on a GPU machine that has no MPFR.
LIBRARIES = ["-Wl,-Bstatic", "-lmpfr", "-lgmp", "-Wl,-Bdynamic", "-lm"]


def executable(work):
    def compiled(source):
        return built(work, f"{source.stem}.o", clang(), *FLAGS, "-c", source)

    with ThreadPoolExecutor(2) as pool:
        return built(work, "check", clang(), *pool.map(compiled, SOURCES), *LIBRARIES)


def checking(route, work, module, *tasks):
    """The checker, as a program that runs the route's own."""
    program = route.program(work, module)
    options = [*(route.shape_in_warps if module.together else route.shape), *route.allowances]
    if module.plan:
        options += ["--plan", module.plan, "--cache", once(work / "expected", Path.mkdir)]
    words = [executable(work), *options, f"--lanes={route.lanes}", *tasks, "--", *program.command]
    return replace(program, command=words)


def expect_right(route, work, module, *tasks):
    """What the checker printed. It must have judged every function of the plan, and each kernel."""
    printed = checking(route, work, module, *tasks).run()
    verdicts = dict(re.findall(r"^(\w+): 0 of ([1-9]\d*) ", printed, re.MULTILINE))
    assert list(verdicts) == [task.split(":")[-1] for task in tasks if not task.startswith("--")]
    if "functions" in verdicts and not any(task.startswith("--only") for task in tasks):
        assert int(verdicts["functions"]) == len(module.plan.read_text().splitlines())
    return printed
