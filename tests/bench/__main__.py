"""Runs the benchmarks that the arguments name, or all of them."""

import sys
import tempfile
from pathlib import Path

import pytest

from . import (
    amd_cycles,
    amd_loops,
    compile_time,
    cooperative,
    formats,
    generator,
    gpu,
    host,
    instructions,
    intel,
    launch,
    math_functions,
    portable,
    whole_kernels,
)

PARTS = {
    "generator": generator.report,
    "compile-time": compile_time.report,
    "instructions": instructions.report,
    "host": host.report,
    "launch": launch.report,
    "formats": formats.report,
    "kernels": whole_kernels.report,
    "amd-loops": amd_loops.report,
    "amd-cycles": amd_cycles.report,
    "intel": intel.report,
    "gpu": gpu.report,
    "programs": cooperative.report,
    "math": math_functions.report,
    "amd-math": math_functions.report_on_amd,
    "portable": portable.report,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no benchmark {min(unknown)}; there are {', '.join(PARTS)}")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        try:
            PARTS[name](Path(folder))
        except pytest.skip.Exception as missing:
            print(f"{name}: skipped, {missing}")
