"""Builds the sweeps, the sample and the benchmarks. Each needs only the C library to run, and a
program for the GPU exits with NO_DEVICE where there is none."""

import pytest

from ..harness.routes import V3, Module, Program
from ..harness.tools import INCLUDE, ROOT, WARNINGS, need, once, run

FOLDER = ROOT / "tests/portable"
RECORD = FOLDER / "every-float.txt"
CHAOS = Module("chaos", "examples/chaos/kernel.c")
CHAOS_MAIN = ROOT / "examples/chaos/main.c"


def _for_host(work, name, *libraries):
    if not V3:
        pytest.skip("this processor is no x86-64 with FMA")
    command = [need("gcc"), "-O2", *V3, *WARNINGS, INCLUDE, FOLDER / f"{name}.c", *libraries]
    return Program([once(work / name, lambda path: run(*command, "-pthread", "-o", path))])


def _for_gpu(work, name):
    # PTX for the oldest GPU that nvcc knows, which the driver compiles for the one that it has.
    command = [need("nvcc"), "-O2", "-arch=compute_75", INCLUDE, FOLDER / f"{name}.cu"]
    return Program([once(work / name, lambda path: run(*command, "-o", path))])


def speed_on_host(work):
    return _for_host(work, "speed_host", "-lm")


def speed_on_gpu(work):
    return _for_gpu(work, "speed_gpu")


def sweep_on_host(work):
    return _for_host(work, "sweep_host")


def sweep_on_gpu(work):
    """It prints RECORD, from the name of the GPU on."""
    return _for_gpu(work, "sweep_gpu")


def sample(work):
    return _for_host(work, "sample", "-Wl,-Bstatic", "-lmpfr", "-lgmp", "-Wl,-Bdynamic", "-lm")


def recorded():
    """Each function's digest, worst error and the input that has it."""
    rows = [line.split() for line in RECORD.read_text().splitlines() if not line.startswith("#")]
    return {name: rest for name, *rest in rows}
