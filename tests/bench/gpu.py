"""The benchmarks that need an NVIDIA GPU."""

import re

from ..code.compilers import OURS, VENDOR, Nvidia
from ..harness.programs import Module, Program
from ..harness.routes import Nvptx
from ..harness.routes.base import LAUNCH
from ..harness.tools import INCLUDE, ROOT, clang, run

HERE = ROOT / "tests/bench"
ROUTE = Nvptx("bench", ("-O2",))
ARCH = Nvidia("sm_90")
# These wait, or tell the time or a place: a loop over them shows nothing.
NO_THROUGHPUT = re.compile(r"__syncthreads.*|__nanosleep|__activemask")


def _program(work, name, *files):
    pause = ROUTE.module(work, Module("pause", "tests/bench/pause_kernels.c"))
    run(clang(), "-O1", HERE / f"{name}.c", LAUNCH / "cuda.c", "-ldl", "-lm", "-o", work / name)
    return Program([work / name, pause, *files], needs_gpu=True)


def _looping_kernel(call, number):
    # The order of a Bessel function, or an exponent, should be small.
    mask = "7" if "math" in call.family else "~0U"
    values = [
        f"argument<{kind}>(THREAD + {slot}, {mask})" for slot, kind in enumerate(call.parameters)
    ]
    setup = "".join(f"auto a{slot} = {value}; " for slot, value in enumerate(values))
    arguments = call.arguments(f"a{slot}.after_adding(step)" for slot in range(len(values)))
    return (
        f'extern "C" __global__ void k{number}(unsigned *results, unsigned rounds, unsigned step) {{ '
        f"{setup}unsigned sum = 0; "
        f"REPEAT(rounds, add_to(sum, {call.name}({arguments}))); results[THREAD] = sum; }}"
    )


def throughput(work):
    def is_of_values(call):
        types = (call.result, *call.parameters)
        return call.parameters and not any(kind == "void" or "*" in kind for kind in types)

    calls = [c for c in ARCH.calls() if is_of_values(c) and not NO_THROUGHPUT.fullmatch(c.name)]
    lines = [
        f'#include "{HERE / "throughput.h"}"',
        *(_looping_kernel(c, n) for n, c in enumerate(calls)),
    ]
    modules = [
        ARCH.compile(whose, lines, work / f"throughput-{whose}.cu") for whose in (OURS, VENDOR)
    ]
    built = set.intersection(*(set(re.findall(r"\.entry k(\d+)", m.read_text())) for m in modules))
    listing = work / "throughput.txt"
    listing.write_text(
        "".join(f"k{n} {c.family} {c.signature}\n" for n, c in enumerate(calls) if str(n) in built)
    )
    return _program(work, "throughput", *modules, listing)


def emulated_atomics(work):
    modules = {whose: work / f"atomics-{whose}.ptx" for whose in (OURS, VENDOR)}
    source = work / "atomics.cu"
    source.write_text(f'#include "{HERE / "emulated_atomics.cuh"}"\n')
    for whose, module in modules.items():
        run(*ARCH.command(whose, work), source, "-o", module)
    return _program(work, "emulated_atomics", *modules.values())


def atomic_max(work):
    module = ROUTE.module(work, Module("atomic-max", "tests/bench/atomic_max_kernels.c"))
    return _program(work, "atomic_max", module)


def examples(work):
    source = work / "examples.cu"
    source.write_text(f'#include "{HERE / "examples.cuh"}"\n')
    ways = {
        "cuda": [*ARCH.command(VENDOR, work), INCLUDE, "-DWITH_CUDA_ALONE"],
        "fill": [*ARCH.command(VENDOR, work), INCLUDE, "-include", "devmint/fill.h"],
        "compat": ARCH.command(OURS, work),
    }
    for way, command in ways.items():
        run(*command, source, "-o", work / f"examples-{way}.ptx")
    return _program(work, "examples", *(work / f"examples-{way}.ptx" for way in ways))


BENCHMARKS = (examples, atomic_max, emulated_atomics, throughput)


def report(work):
    for benchmark in BENCHMARKS:
        print(benchmark(work).run(), end="")
