"""Which math functions run on which route, and the command that checks them there."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ..harness import routes
from ..harness.routes import V3, Amdgcn, Host, Module, Nvptx, Spirv
from ..harness.tools import ROOT, WARNINGS, clang, once, run
from ..harness.vendors import libdevice, ocml
from . import kernels

FAST, PORTABLE = "DEVMINT_FAST_MATH", "DEVMINT_PORTABLE_MATH"
FIRST_SAMPLES, EVERY_16_BITS = 1500, 65536


# The harness's routes link no library. These are they, with the link lines of docs/math.md.
class WithLibm(Host):
    def objects(self, work, module):
        return [*super().objects(work, module), "-lm"]


class WithLibdevice(Nvptx):
    def compile_flags(self, work, module):
        return [*super().compile_flags(work, module), *libdevice()]


class WithOcml(Amdgcn):
    def compile_flags(self, work, module):
        return [*super().compile_flags(work, module), *ocml(self.arch)]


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
    return kernels.owned_by_libc(row) is True or re.fullmatch(r"[jy]nf?", row["name"])


EXACT = Suite("exact", _typed("exact_math"))
ORDINARY = Suite("ordinary", _typed("math", "fastmath"))
FAST_MATH = Suite("fast", _switched, (FAST,))
HARDWARE = Suite("hardware", _typed("fastmath"))
# On a GPU, these have bodies of their own that need no library.
SMALL = Suite("small", lambda row: _typed("math")(row) and "f16" in row["type"])
OWN_PORTABLE = Suite("portable", _typed("portable"), same_bits=True)
MADE_PORTABLE = replace(ORDINARY, name="made-portable", macros=(PORTABLE,), same_bits=True)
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

    route: routes.Route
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
        arch = None if route.linked else getattr(route, "arch", None)
        rows = filter(self.suite.wanted, kernels.table(arch, (*self.suite.macros, *macros)))
        on_host = route.target == "host"
        return [row for row in rows if not (on_host and _stays_in_libc(row))]

    def is_fast(self, row):
        """Whether the hardware may approximate it, and so only owes its infinities and NaN."""
        asked = row["c_name"].startswith("dvm_fast_") or FAST in self.suite.macros
        on_gpu = self.route.target != "host" and PORTABLE not in self.suite.macros
        return asked and on_gpu and row["type"] == "f32"

    def module(self, work):
        suite = self.suite
        text = kernels.source(self.rows(), suite.header, suite.prefix)
        source = once(work / "math" / f"{self.id}.c", lambda path: path.write_text(text))
        flags = tuple(f"-D{macro}" for macro in suite.macros)
        return Module(f"math-{suite.name}", str(source), suite.cpp, flags)

    def plan(self, work):
        lines = (
            kernels.plan_line(row, kernels.bound_on(row, self.route.target), self.is_fast(row))
            for row in self.rows()
        )
        return once(work / "math" / f"{self.id}.plan", lambda p: p.write_text("".join(lines)))

    def command(self, work, samples=FIRST_SAMPLES, truths=None):
        """The checker's command and its environment. `truths` is where it keeps MPFR's results."""
        program = self.route.program(work, self.module(work))
        truths = truths or once(work / "math/truths", Path.mkdir)
        counts = (samples, EVERY_16_BITS if self.thorough else FIRST_SAMPLES)
        shape = (word.partition("=")[2] for word in self.route.shape[:2])
        words = [checker(work), self.plan(work), truths, *map(str, counts), *shape]
        # Intel's vectorizer is slow on so much optimized code; without it, unoptimized code that
        # reads its thread's index in a function gets a wrong one.
        vectorize = str("-O0" in self.route.flags).lower()
        return [*words, *program.command], program.env | {"CL_CONFIG_USE_VECTORIZER": vectorize}


def checker(work):
    shared = [ROOT / f"tests/checker/{name}.c" for name in ("device", "number", "inputs")]
    sources = [*sorted((ROOT / "tests/math/checker").glob("*.c")), *shared]
    # Static, so that it runs on a GPU machine that has no MPFR.
    libraries = ["-Wl,-Bstatic", "-lmpfr", "-lgmp", "-Wl,-Bdynamic", "-lm"]
    flags = ["-O1", *WARNINGS, "-Wno-missing-field-initializers", "-ffp-contract=off"]
    return once(
        work / "check-math", lambda path: run(clang(), *flags, *sources, *libraries, "-o", path)
    )


def results(printed):
    """By name: the digest, and the worst error in each unit."""
    lines = (line.split() for line in printed.splitlines() if not line.startswith("#"))
    return {name: (digest, *map(float, worst)) for name, digest, *worst in lines}


O0, O2 = ("-O0",), ("-O2", "-ffp-contract=fast")
MINGW = "x86_64-w64-mingw32-gcc"

HOST_O0 = Host("math-O0", (*O0, *routes.SANITIZERS))
HOST_O2 = Host("math-O2", (*O2, *V3))
HOST_GCC = Host("math-gcc", (*O2, *V3), compiler="gcc")
SPIRV_O0, SPIRV_O2 = Spirv("math-O0", O0), Spirv("math-O2", O2)
AMDGCN_O0, AMDGCN_O2 = Amdgcn("math-O0", O0, arch="gfx700"), Amdgcn("math-O2", O2, arch="gfx942")
NVPTX_O0, NVPTX_O2 = Nvptx("math-O0", O0, arch="sm_80"), Nvptx("math-O2", O2, arch="sm_90")
NVCC = Nvptx("math-nvcc", arch="sm_90", nvcc=True)
LIBM = WithLibm("libm", (*O2, *V3))
LIBM_GCC = WithLibm("libm-gcc", O0, compiler="gcc")
LIBM_BITCODE = WithLibm("libm-bitcode", O0, linked=True)
WINDOWS = WithLibm("libm-mingw", O0, compiler=MINGW)
SPIRV_BITCODE = Spirv("math-bitcode", O0, linked=True)
LIBDEVICE = WithLibdevice("libdevice", O2, arch="sm_90")
LIBDEVICE_BITCODE = WithLibdevice("libdevice-bitcode", O0, linked=True)

ON_CPU = [
    *(Run(route, EXACT, thorough=True) for route in (HOST_O2, SPIRV_O2, AMDGCN_O2)),
    *(Run(route, EXACT) for route in (HOST_O0, HOST_GCC, SPIRV_O0, WINDOWS)),
    *(Run(route, ORDINARY, thorough=True) for route in (LIBM, SPIRV_O2)),
    Run(WINDOWS, ORDINARY),
    Run(SPIRV_O2, FAST_MATH),
    Run(AMDGCN_O2, HARDWARE),
    Run(AMDGCN_O2, SMALL, thorough=True),
    *(Run(route, OWN_PORTABLE, route is HOST_O2) for route in (HOST_O2, SPIRV_O2, AMDGCN_O2)),
    Run(HOST_GCC, OWN_PORTABLE),
    *(Run(route, MADE_PORTABLE) for route in (HOST_O0, SPIRV_O0, AMDGCN_O0)),
    Run(LIBM_BITCODE, GENERIC_C),
    Run(LIBM_GCC, GENERIC_CPP),
    Run(LIBM_GCC, COMPAT),
    Run(SPIRV_BITCODE, COMPAT),
]
RECORDED = [
    Run(LIBDEVICE, ORDINARY, thorough=True),
    Run(NVPTX_O2, OWN_PORTABLE, thorough=True),
    Run(NVPTX_O0, MADE_PORTABLE),
]
ON_GPU = [
    *RECORDED,
    *(Run(route, EXACT, thorough=True) for route in (NVPTX_O2, NVCC)),
    Run(NVCC, ORDINARY, thorough=True),
    Run(NVCC, MADE_PORTABLE),
    Run(NVCC, CUDA_OWN),
    Run(LIBDEVICE, FAST_MATH, thorough=True),
    Run(LIBDEVICE_BITCODE, COMPAT),
]
# ptxas is too slow to try all of those where there is no GPU to run them.
ASSEMBLED = [Run(NVPTX_O0, MADE_PORTABLE), Run(LIBDEVICE, ORDINARY), Run(NVCC, FAST_MATH)]
