"""Builds the sweeps and the benchmarks of portable math. Each needs only the C library to run."""

import re
from pathlib import Path

import pytest

from ...harness.cache import built
from ...harness.programs import Program
from ...harness.routes import V3
from ...harness.tools import INCLUDE, ROOT, WARNINGS, need

FOLDER = Path(__file__).parent
BENCH = ROOT / "tests/bench"
RECORD = ROOT / "tests/results/records/every-float.txt"


def _for_host(work, source, *libraries):
    if not V3:
        pytest.skip("this processor is no x86-64 with FMA")
    command = [need("gcc"), "-O2", *V3, *WARNINGS, INCLUDE, source, *libraries, "-pthread"]
    return Program([built(work, source.stem, *command)])


def for_gpu(work, source):
    # PTX for the oldest GPU that nvcc knows, which the driver compiles for the one that it has.
    command = [need("nvcc"), "-O2", "-arch=compute_75", INCLUDE, source]
    return Program([built(work, source.stem, *command)], needs_gpu=True)


def speed_on_host(work):
    return _for_host(work, BENCH / "speed_host.c", "-lm")


def sweep_on_host(work):
    return _for_host(work, FOLDER / "sweep_host.c")


def sweep_on_gpu(work):
    """It prints RECORD, from the name of the GPU on."""
    return for_gpu(work, FOLDER / "sweep_gpu.cu")


def usual_ranges():
    """For each function that promises 1 ulp, where most of its arguments lie."""
    rows = re.findall(r"X\((\w+), (-?\d+), (\d+)\)", (FOLDER / "functions.h").read_text())
    return {name: (low, high) for name, low, high in rows} | {"erf": (-6, 6), "erfc": (-6, 28)}


def recorded():
    """Each function's digest, worst error and the input that has it."""
    rows = [line.split() for line in RECORD.read_text().splitlines() if not line.startswith("#")]
    return {name: rest for name, *rest in rows}
