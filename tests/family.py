"""`python -m tests.family NAME` generates the host's headers, and tests one family with them."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from .families import LISTED, is_math
from .harness import checker, lists, math_plan, modules, plan
from .harness.api import api_rows
from .harness.routes import Host
from .harness.tools import devmint

# What checks the functions of a family that no list can call.
KERNELS = {
    "atomic": modules.ORDERING,
    "grid": modules.THREADS,
    "memory": modules.MEMORY,
    "sync": modules.THREADS,
    "vector": modules.THREADS,
}
MATH_SUITES = (replace(math_plan.ORDINARY, name="typed"), math_plan.GENERIC_C, math_plan.COMPAT)
MATH_APIS = ("c", "generic", "compat")


def families():
    return sorted({row["family"] for row in api_rows()} | set(LISTED))


def checks(family, route, work):
    """By name, each module that calls the family's functions, with the checker's tasks."""
    found = {}
    for listed in lists.EVERY if family in LISTED else ():
        if functions := listed.functions(route, [family]):
            found[listed.name] = (listed.module(route, work, functions), plan.tasks(route, listed))
    for suite, api in zip(MATH_SUITES, MATH_APIS, strict=True) if is_math(family) else ():
        ours = replace(
            suite, wanted=lambda row, api=api: (row["family"], row["api"]) == (family, api)
        )
        if (run := math_plan.Run(route, ours)).rows():
            found[suite.name] = (run.module(work), ["functions"])
    if module := KERNELS.get(family):
        found[module.name] = (module, modules.kernels(route, module))
    return found


def is_right(family, work):
    route = Host("family", ("-O0", f"-I{work}/out/include"), math_library=True)
    with ThreadPoolExecutor() as pool:
        generating = pool.submit(devmint, "generate", "--target", "host", "--out", work / "out")
        pool.submit(checker.executable, work)
        if (generated := generating.result()).returncode:
            sys.exit(generated.stderr)
        found = checks(family, route, work)

        def judge(name):
            module, tasks = found[name]
            return checker.checking(route, work, module, *tasks).attempt()

        results = dict(zip(found, pool.map(judge, found), strict=True))
    for name, result in results.items():
        print(result.stderr, end="")
        for line in result.stdout.splitlines():
            if " wrong" in line:
                print(f"{name} {line}")
    return {result.returncode for result in results.values()} == {0}


def main(arguments):
    if len(arguments) != 1 or arguments[0] not in families():
        sys.exit(f"usage: python -m tests.family NAME\nThe families: {' '.join(families())}")
    with tempfile.TemporaryDirectory() as folder:
        try:
            passed = is_right(arguments[0], Path(folder))
        except AssertionError as compiler_said:
            sys.exit(str(compiler_said))
    print(f"{arguments[0]}: {'passed' if passed else 'FAILED'}")
    return not passed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
