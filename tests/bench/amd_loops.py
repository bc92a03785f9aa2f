"""The whole kernels' inner loops on AMD GPUs, in instructions, against HIP's own headers."""

import re
from statistics import geometric_mean

from ..code.compilers import without_faulty_lines
from ..code.inner_loops import in_inner_loops
from ..code.machine_code import amdgcn_bodies, amdgcn_count
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import clang
from ..harness.vendors import configured
from ..peers.routes import hip_headers, installed
from .whole_kernels import FILES

CHIPS = ("gfx942", "gfx1100")
AS_HIP = [
    "#include <hip/hip_runtime.h>",
    "#include <hip/hip_fp16.h>",
    "#include <hip/hip_bf16.h>",
    "#define __nv_bfloat16 __hip_bfloat16",
    "#define __ballot_sync(mask, vote) __ballot(vote)",
    *(
        f"#define __shfl{way}_sync(mask, ...) __shfl{way}(__VA_ARGS__)"
        for way in ("", "_up", "_xor")
    ),
]


def declarations():
    """One to a line, so that those which HIP cannot compile can be dropped."""
    text = "".join(f.read_text() for f in sorted(FILES, key=lambda f: f.name != "kernel.cuh"))
    text = re.sub(r"(?s)/\*.*?\*/|#include [^\n]*|#pragma once", "", text)
    text = re.sub(r"#pragma (.*)", r'_Pragma("\1")', text)
    return re.sub(r"\n(?=[ }_]|KERNEL)(?!__device__|KERNEL)", " ", text).splitlines()


def sizes(command, source):
    flags = [DEVICE_ONLY, "-O3", "-w", "-ferror-limit=0", "-S"]
    code = without_faulty_lines([*command, *flags], AS_HIP + declarations(), source).read_text()
    return {name: amdgcn_count(in_inner_loops(body)) for name, body in amdgcn_bodies(code).items()}


def compilers(arch):
    """With HIP's headers and ocml, and with ours."""
    libraries = f"--rocm-device-lib-path={installed('rocm64')}/lib/amdgcn/bitcode"
    on_hips = [clang(), "-xhip", f"--offload-arch={arch}", hip_headers("hip62"), libraries]
    on_hips += ["--rocm-path=/usr", f"-D__AMDGCN_WAVEFRONT_SIZE={64 if 'gfx9' in arch else 32}"]
    return on_hips, [*configured("hip-amdgcn", arch), hip_headers("hip62")]


def report(work):
    for arch in CHIPS:
        theirs, ours = (sizes(command, work / "loops.hip") for command in compilers(arch))
        ratios = {name: ours[name] / size for name, size in theirs.items() if size}
        print(
            f"{arch}: {len(ratios)} kernels, geometric mean {geometric_mean(ratios.values()):.2f}"
        )
        for name in sorted(ratios, key=ratios.get, reverse=True):
            print(f"  {name:24}{ours[name]:5} /{theirs[name]:5}  {ratios[name]:.2f}")
