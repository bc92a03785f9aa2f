"""The kernels of barriers.c, and the first words that each must leave. Word i starts as i."""

from dataclasses import dataclass

from ...harness.programs import Module
from ...harness.routes import BASIC

THREADS = 8
ROUTES = [r for r in BASIC if "-O2" in r.flags and r.target in ("spirv64", "nvptx")]
IN_C = Module("barriers", "tests/kernels/barriers.c")
IN_CPP = Module("barriers-cpp", IN_C.source, cpp=True)


@dataclass(frozen=True)
class Case:
    module: Module
    kernel: str
    count: int
    wanted: list


_SWAPPED = [(thread ^ 1) + 1100 for thread in range(THREADS)]
CASES = [
    Case(IN_C, "between_branches", 128, [0, 0x43, 2, 0x45, 4, 0x47, 6, 0x41]),
    Case(IN_CPP, "restrict_across_barriers", THREADS, _SWAPPED),
    Case(IN_CPP, "restrict_across_warp_barriers", THREADS, _SWAPPED),
    Case(IN_CPP, "restrict_in_a_helper", THREADS, _SWAPPED),
]
