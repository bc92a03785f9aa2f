"""The device pass of a small kernel at -O2, with CUDA's headers and with devmint's, side by side."""

import resource
import statistics

from ..harness import vendors
from ..harness.api import api_rows
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import INCLUDE, OUT, need, run

ROUNDS = 9
BASE, HALVES = ["cuda_runtime.h"], ["cuda_runtime.h", "cuda_fp16.h", "cuda_bf16.h"]
KERNEL = "__global__ void k(float *p) { atomicAdd(p, sqrtf(p[threadIdx.x])); }\n"
# A family's header has no qualifiers, and gives no function that the others give.
BARE_KERNEL = "__attribute__((global)) void k(float *p) { p[0] *= p[1]; }\n"


def _seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(*command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _compare(title, peer, cases):
    """Each round times the peer anew, so that a machine whose speed drifts keeps its ratios."""
    rounds = [[_seconds(command) for command in (peer, *cases.values())] for _ in range(ROUNDS)]
    print(f"  Against {title}, {statistics.median(times[0] for times in rounds):.2f} s:")
    for place, name in enumerate(cases, start=1):
        ratios = sorted(times[place] / times[0] for times in rounds)
        low, middle, high = statistics.quantiles(ratios)
        print(f"    {name:52} {middle:5.2f}  ({low:.2f} to {high:.2f})", flush=True)


def report(work):
    def source(headers, kernel=KERNEL):
        path = work / f"{len(list(work.iterdir()))}.cu"
        path.write_text("".join(f"#include <{header}>\n" for header in headers) + kernel)
        return [path, "-o", path.with_suffix(".ptx")]

    def filled(compiler, headers):
        return {"fill.h": [*compiler, INCLUDE, *source([*headers, "devmint/fill.h"])]}

    clang = [*vendors.clang_cuda_command(), DEVICE_ONLY, "-O2", "-S"]
    nvcc = [need("nvcc"), "-arch=sm_75", "-ptx"]
    configured = [*clang, f"--config={OUT}/share/devmint/compat.cfg"]
    configured += ["-isystem", vendors.cuda_folder() / "include"]
    alone = [*clang, "-nogpuinc", "-nogpulib", INCLUDE]
    families = [f"devmint/{name}.h" for name in sorted({row["family"] for row in api_rows()})]
    c_api = {name: source([name], BARE_KERNEL) for name in ["devmint/devmint.h", *families]}

    print(f"Compile time: the median ratio of {ROUNDS} rounds, and its quartiles")
    _compare(
        "<cuda_runtime.h> under clang",
        [*clang, *source(BASE)],
        {"the same under compat.cfg": [*configured, *source(BASE)]} | filled(clang, BASE),
    )
    _compare(
        "CUDA's headers with half and bfloat16 under clang",
        [*clang, *source(HALVES)],
        {
            "the same under compat.cfg": [*configured, *source(HALVES)],
            "compat.h and <cmath>": [*alone, *source(["devmint/compat.h", "cmath"])],
            "no header at all": [*alone, *source([], BARE_KERNEL)],
            "<cmath> alone": [*alone, *source(["cmath"], BARE_KERNEL)],
            **filled(clang, HALVES),
            **{name: [*alone, *files] for name, files in c_api.items()},
        },
    )
    _compare("the same under nvcc", [*nvcc, *source(HALVES)], filled(nvcc, HALVES))
