"""The device pass under clang, with CUDA's headers and with devmint's, side by side."""

import resource

from ..harness import vendors
from ..harness.api import api_rows
from ..harness.tools import INCLUDE, run

ROUNDS = 7
CUDA = ["cuda_fp16.h", "cuda_bf16.h"]


def _seconds(headers):
    """CPU time. devmint's own vectors keep a toolkit on the include path out of its figures."""
    alone = [] if CUDA[0] in headers else ["-nogpuinc", "-nogpulib", "-DDEVMINT_OWN_VECTORS"]
    command = [*vendors.clang_cuda_command(), "--offload-device-only", "-fsyntax-only", *alone]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(*command, INCLUDE, "-", input="".join(f"#include <{header}>\n" for header in headers))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(_work):
    cases = {
        "CUDA's headers, with half and bfloat16": CUDA,
        "the same and fill.h": [*CUDA, "devmint/fill.h"],
        "compat.h and <cmath>": ["devmint/compat.h", "cmath"],
        "<cmath> alone": ["cmath"],
        "devmint.h": ["devmint/devmint.h"],
    }
    cases |= {f"{f}.h": [f"devmint/{f}.h"] for f in sorted({row["family"] for row in api_rows()})}
    rounds = [[_seconds(headers) for headers in cases.values()] for _ in range(ROUNDS)]
    least = [min(times) for times in zip(*rounds, strict=True)]
    print(f"Compile time, device pass, least of {ROUNDS}:")
    for name, seconds in zip(cases, least, strict=True):
        print(f"  {name:40} {seconds:5.2f} s  {seconds / least[0]:5.2f}")
