"""The benchmarks that need an NVIDIA GPU."""

from ..harness.routes import Module, Nvptx
from ..harness.tools import ROOT

ATOMIC_MAX = Module("atomic-max", "tests/bench/atomic_max_kernels.c")
ROUTE = Nvptx("bench", ("-O2",))


def atomic_max(work):
    return ROUTE.program(work, ATOMIC_MAX, ROOT / "tests/bench/atomic_max.c")
