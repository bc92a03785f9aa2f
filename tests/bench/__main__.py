"""Runs the benchmarks that the arguments name, or all of them."""

import sys
import tempfile
from pathlib import Path

import pytest

from . import generator, gpu, host, instructions

PARTS = {"generator": generator, "instructions": instructions, "host": host, "gpu": gpu}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no benchmark {min(unknown)}; there are {', '.join(PARTS)}")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        try:
            PARTS[name].report(Path(folder))
        except pytest.skip.Exception as missing:
            print(f"{name}: skipped, {missing}")
