"""What goes into the bundle. Each test is a line of shell, and run.sh runs them."""

import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..bench import cooperative as group_benchmarks
from ..bench import formats as format_benchmarks
from ..bench import gpu, math_functions, whole_kernels
from ..dropin import consumers
from ..dropin.bundle import drop_in
from ..families.correctly_rounded import programs as rounded
from ..families.math import programs as tuned
from ..families.portable import programs as portable
from ..families.sync import barriers
from ..formats import gpu as formats
from ..harness import cuda, examples, math_plan, plan, routes, words
from ..harness.checker import checking
from ..harness.lists import COMPAT
from ..harness.modules import CHAOS, EXACT_CASES, KERNELS, LEBESGUE, LITMUS, MATH_CASES, main_of
from ..harness.programs import Program
from ..harness.tools import OUT, ROOT
from ..programs import programs
from .script import Packer

BUNDLE = OUT / "gpu-bundle"
SORTED = "LC_ALL=C sort"


def judged_by_the_checker(pack):
    def of_the_plan(each):
        route, subject = each
        module = plan.module(route, pack.work, subject)
        return checking(route, pack.work, module, *plan.tasks(route, subject))

    with ThreadPoolExecutor(2) as pool:
        programs = list(pool.map(of_the_plan, plan.runs(target="nvptx")))
    return list(map(pack.line, programs))


def math(pack):
    with ThreadPoolExecutor(2) as pool:
        programs = [
            *pool.map(lambda run: run.checking(pack.work), math_plan.ON_GPU),
            *pool.map(lambda errors: tuned.sweep(pack.work, errors), tuned.ERRORS),
            *(
                checking(route, pack.work, module, *KERNELS[module])
                for route in (routes.NVPTX_O2, routes.NVCC)
                for module in (MATH_CASES, EXACT_CASES)
                if module is EXACT_CASES or not route.nvcc
            ),
        ]
    return list(map(pack.line, programs))


def against_cudas_record(pack):
    """Both CUDA and devmint are held to it."""
    ours = [
        checking(route, pack.work, COMPAT.module(route, pack.work), "digests")
        for route in plan.AS_CUDA
        if route.target == "nvptx"
    ]
    names = pack.file("names.txt", (f"^[0-9a-f]* {each.signature}$" for each in cuda.functions()))
    return [
        pack.printing(each, "digests.txt", sorted(cuda.recorded()), f"grep -f {names} | {SORTED}")
        for each in (cuda.recorder(pack.work), *ours)
    ]


def against_the_record_of_every_float(pack):
    """The sweep first names the GPU, in a comment."""
    lines = [line for line in portable.RECORD.read_text().splitlines() if line[0] != "#"]
    return [pack.printing(portable.sweep_on_gpu(pack.work), "floats.txt", lines, "grep -v '^#'")]


def as_on_the_host(pack):
    """An example prints on the GPU what it printed here."""
    tests = []
    for module in (LEBESGUE, CHAOS):
        on_host, on_gpu = (
            kind("example", ("-O2",)).program(pack.work, module, main_of(module))
            for kind in (routes.Host, routes.Nvptx)
        )
        tests.append(pack.printing(on_gpu, f"{module.name}.txt", on_host.run().splitlines()))
    return tests


def whole_programs(pack):
    """Each example prints the same in every way that it is built."""

    def program(name, way):
        return Program([examples.whole_programs(pack.work) / f"{name}-{way}"])

    tests = []
    for name in examples.PROGRAMS:
        first, *others = (pack.line(program(name, way)) for way in examples.WAYS)
        tests += [
            f'a=$({first}) && b=$({other}) && echo "$b" && [ "${{a:?}}" = "$b" ]'
            for other in others
        ]
    wanted = examples.histogram_output().splitlines()
    return [*tests, pack.printing(program("histogram", "cuda"), "histogram.txt", wanted)]


def softmax_as_launched_on_the_host(pack):
    source = ROOT / "examples/softmax/main.cu"
    program = programs.linked(pack.work, source, "sm_90", "-O2", "-DDEVMINT_CORRECTLY_ROUNDED")
    record = (ROOT / "tests/launch/records/softmax.txt").read_text()
    return [pack.printing(program, "softmax.txt", record.splitlines())]


def barriers_and_fences(pack):
    tests = [
        pack.printing(
            words.printer(route, pack.work, case.module, case.kernel, barriers.THREADS, case.count),
            f"{case.kernel}.txt",
            case.wanted,
            f"sed -n 1,{len(case.wanted)}p",
        )
        for route in barriers.ROUTES
        if route.target == "nvptx"
        for case in barriers.CASES
    ]
    return [*tests, pack.line(routes.LITMUS.program(pack.work, LITMUS, main_of(LITMUS)))]


def math_recorder(pack):
    """The lines of a script that prints the record of math results. Its suites run at once."""
    files, lines = [], []
    for run in math_plan.RECORDED:
        command = pack.line(run.checking(pack.work, math_plan.RECORDED_SAMPLES))
        files.append(f"{run.suite.name}.out")
        lines.append(f"{{ echo '[{run.suite.name}]'; {command}; }} >{files[-1]} &")
    return [*lines, "wait", f"grep -hv '^functions:' {' '.join(files)}"]


TESTS = {
    "checker": judged_by_the_checker,
    "math": math,
    "cuda": against_cudas_record,
    "every-float": against_the_record_of_every_float,
    "rounded": rounded.correctly_rounded,
    "dropin": drop_in,
    "examples": lambda pack: as_on_the_host(pack) + whole_programs(pack),
    "barriers": barriers_and_fences,
    "formats": formats.tests,
    "programs": lambda pack: programs.as_cuda_prints(pack) + softmax_as_launched_on_the_host(pack),
}
BENCHMARKS = {
    "kernels": lambda work: [whole_kernels.speed_on_gpu(work)],
    "speed": lambda work: [make(work) for make in gpu.BENCHMARKS],
    "math": lambda work: [math_functions.speed_on_gpu(work)],
    "rounded": lambda work: [rounded.speed_on_gpu(work)],
    "formats": format_benchmarks.on_gpu,
    "programs": lambda work: [group_benchmarks.speed_on_gpu(work)],
}


def build(work, parts):
    shutil.rmtree(BUNDLE, ignore_errors=True)
    BUNDLE.mkdir()
    pack = Packer(work, BUNDLE)
    pack.file("tests.txt", [test for part in parts if part in TESTS for test in TESTS[part](pack)])
    benchmarks = [each for part in parts if part in BENCHMARKS for each in BENCHMARKS[part](work)]
    pack.file("benchmarks.txt", map(pack.line, benchmarks))
    if "dropin" in parts:
        pack.file("consumers.txt", [*consumers.in_python(pack), consumers.tritons_speed(pack)])
    if "records" in parts:
        pack.file("record.txt", [f"{pack.line(cuda.recorder(work))} | grep -v '^digests:'"])
        pack.file("record-math.txt", math_recorder(pack))
    shutil.copy(ROOT / "tests/bundle/run.sh", BUNDLE / "run")


PARTS = [*(TESTS | BENCHMARKS), "records"]
if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no part {min(unknown)}; there are {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as folder:
    build(Path(folder), sys.argv[1:] or PARTS)
print(f"Copy {BUNDLE.relative_to(ROOT)} to a machine with an NVIDIA GPU. There, use ./run.")
