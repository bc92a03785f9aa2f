"""Which math functions run on which route, and the command that checks them there."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from . import math_rows, routes
from .calls import module_of
from .checker import checking
from .routes.base import Route
from .tools import ROOT

FAST, PORTABLE = "DEVMINT_FAST_MATH", "DEVMINT_PORTABLE_MATH"
NEAREST, VENDOR = "DEVMINT_CORRECTLY_ROUNDED", "DEVMINT_VENDOR_MATH"
RECORD = ROOT / "tests/results/records/gpu-record.txt"
RECORDED_SAMPLES = "--samples=20000"


@dataclass(frozen=True)
class Suite:
    """The rows that `wanted` admits, built with `macros` defined.

    With `same_bits`, every route must give the results in the GPU's record.
    """

    name: str
    wanted: Callable
    macros: tuple = ()
    same_bits: bool = False
    cpp: bool = False
    header: str = "#include <devmint/devmint.h>"
    prefix: str = ""


def _typed(*families):
    return lambda row: row["api"] == "c" and row["family"].startswith(families)


def _switched(row):
    names = "sin|cos|tan|sincos|exp|exp10|log|log2|log10|pow|tanh|divide"
    return re.fullmatch(rf"dvm_(({names})_f32|(sin|exp|tanh)_f16)", row["name"])


def _stays_in_libc(row):
    """On the host, whose jn and yn also differ from CUDA's for a negative order."""
    return math_rows.owned_by_libc(row) is True or re.fullmatch(r"[jy]nf?", row["name"])


EXACT = Suite("exact", _typed("exact_math"))
ORDINARY = Suite("ordinary", _typed("math", "fastmath"))
OF_VENDOR = replace(ORDINARY, name="vendor", macros=(VENDOR,))
FAST_MATH = Suite("fast", _switched, (FAST,))
OWN_PORTABLE = Suite("portable", _typed("portable"), same_bits=True)
MADE_PORTABLE = replace(ORDINARY, name="made-portable", macros=(PORTABLE,), same_bits=True)
ROUNDED = Suite(
    "rounded", _typed("correctly_rounded"), header="#include <devmint/correctly_rounded.h>"
)
GENERIC_C = Suite("generic-c", lambda row: row["api"] == "generic")
GENERIC_CPP = replace(GENERIC_C, name="generic-cpp", cpp=True)
COMPAT = Suite(
    "compat", lambda row: row["api"] == "compat", cpp=True, header="#include <devmint/compat.h>"
)
# CUDA's own functions, which show that the references give CUDA's answers where C leaves a choice.
CUDA_OWN = Suite(
    "cuda-own",
    lambda row: (
        row["cuda"] == "yes" and re.match(r"__sat|ilogb|frexp|remquo|nextafter", row["name"])
    ),
    header="",
)


@dataclass(frozen=True)
class Run:
    """`thorough` tries every value of a 16-bit argument."""

    route: Route
    suite: Suite
    thorough: bool = False

    @property
    def id(self):
        return f"{self.route.id}-{self.suite.name}"

    def rows(self):
        """As the table has them for the lowerings that this route's compiler chooses."""
        route = self.route
        implied = {"windows": "_WIN32", "nvcc": "__NVCC__"}
        macros = [macro for trait, macro in implied.items() if getattr(route, trait, False)]
        arch = None if route.linked else route.arch
        rows = filter(self.suite.wanted, math_rows.table(arch, (*self.suite.macros, *macros)))
        on_host = route.target == "host"
        return [row for row in rows if not (on_host and _stays_in_libc(row))]

    def is_fast(self, row):
        """Whether the hardware may approximate it, and so only owes its infinities and NaN."""
        asked = row["c_name"].startswith("dvm_fast_") or FAST in self.suite.macros
        on_gpu = self.route.target != "host" and PORTABLE not in self.suite.macros
        return asked and on_gpu and row["type"] == "f32"

    def module(self, work):
        suite, target = self.suite, self.route.target
        entries = [
            math_rows.entry_of(
                row, math_rows.bound_on(row, target), self.is_fast(row), suite.prefix
            )
            for row in self.rows()
        ]
        flags = tuple(f"-D{macro}" for macro in suite.macros)
        return module_of(work, suite.name, suite.header, entries, cpp=suite.cpp, flags=flags)

    def checking(self, work, *options):
        options += ("--thorough",) * self.thorough
        return checking(self.route, work, self.module(work), *options, "functions")


def results(printed):
    """By name: the digest, and the worst error in each unit."""
    lines = (line.split() for line in printed.splitlines() if re.match(r"\w+\(", line))
    return {name: (digest, *map(float, worst)) for name, digest, *worst in lines}


@cache
def recorded():
    """By suite, the results that a GPU gave."""
    sections = (part.partition("]\n") for part in RECORD.read_text().split("\n[")[1:])
    return {name: results(printed) for name, _, printed in sections}


ON_CPU = [
    *(
        Run(route, EXACT, thorough=True)
        for route in (routes.HOST_O2, routes.SPIRV_O2, routes.AMDGCN_O2)
    ),
    *(
        Run(route, EXACT)
        for route in (routes.HOST_O0, routes.HOST_GCC, routes.SPIRV_O0, routes.LIBM_MINGW)
    ),
    *(Run(route, ORDINARY, thorough=True) for route in (routes.LIBM, routes.SPIRV_O2)),
    Run(routes.LIBM_MINGW, ORDINARY),
    Run(routes.SPIRV_O2, FAST_MATH),
    Run(routes.AMDGCN_O2, ORDINARY, thorough=True),
    *(
        Run(route, OWN_PORTABLE, route is routes.HOST_O2)
        for route in (routes.HOST_O2, routes.SPIRV_O2, routes.AMDGCN_O2)
    ),
    Run(routes.HOST_GCC, OWN_PORTABLE),
    *(Run(route, MADE_PORTABLE) for route in (routes.HOST_O0, routes.SPIRV_O0, routes.AMDGCN_O0)),
    *(Run(route, ROUNDED) for route in (routes.HOST_O0, routes.AMDGCN_O0)),
    Run(routes.LIBM_BITCODE, GENERIC_C),
    Run(routes.LIBM_GCC, GENERIC_CPP),
    Run(routes.LIBM_GCC, COMPAT),
    Run(routes.SPIRV_BITCODE, COMPAT),
]
RECORDED = [
    Run(routes.NVPTX_O2, ORDINARY, thorough=True),
    Run(routes.NVPTX_O2, OWN_PORTABLE, thorough=True),
    Run(routes.NVPTX_O0, MADE_PORTABLE),
]
ON_GPU = [
    *RECORDED,
    *(Run(route, EXACT, thorough=True) for route in (routes.NVPTX_O2, routes.NVCC)),
    Run(routes.NVCC, ORDINARY, thorough=True),
    Run(routes.NVPTX_O0, ORDINARY),
    *(Run(route, OF_VENDOR) for route in (routes.LIBDEVICE, routes.NVCC)),
    Run(routes.NVCC, MADE_PORTABLE),
    Run(routes.NVPTX_O2, ROUNDED),
    Run(routes.NVCC, CUDA_OWN),
    Run(routes.NVPTX_O2, FAST_MATH, thorough=True),
    Run(routes.LIBDEVICE_BITCODE, COMPAT),
]
# ptxas is too slow to try all of those where there is no GPU to run them.
ASSEMBLED = [
    Run(routes.NVPTX_O0, MADE_PORTABLE),
    Run(routes.NVPTX_O2, ORDINARY),
    Run(routes.LIBDEVICE, OF_VENDOR),
    Run(routes.NVCC, FAST_MATH),
]
