"""Each math function by CUDA's name, against libdevice under nvcc and against ocml."""

import re
from concurrent.futures import ThreadPoolExecutor
from statistics import geometric_mean

from ..code.machine_code import amdgcn_bodies, amdgcn_count
from ..families.math.arguments import USUAL
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import need, run
from ..harness.vendors import configured
from .amd_loops import WAVES, compilers
from .gpu import HERE, _program

ARCH = "sm_90"
KINDS = ("float", "double")
SWITCHES = {"tuned": [], "portable": ["-DDEVMINT_PORTABLE_MATH"]}


def speed_on_gpu(work, switches=SWITCHES):
    source, listing = work / "math.cu", work / "math.txt"
    kernels = [f"KERNELS({kind}, {f.name}, {f.value(kind)})\n" for f in USUAL for kind in KINDS]
    source.write_text("".join([f'#include "{HERE}/math_functions.cuh"\n', *kernels]))
    listing.write_text("".join(f"{f.name} {f.x} {f.rare} {f.others}\n" for f in USUAL))
    ours = [*configured("cuda-nvptx", ARCH), "-O2", DEVICE_ONLY, "-c"]
    ways = {"nvcc": [need("nvcc"), f"-arch={ARCH}", "-cubin"]}
    ways |= {way: [*ours, *flags] for way, flags in switches.items()}
    cubins = {work / f"math-{way}.cubin": command for way, command in ways.items()}
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda cubin: run(*cubins[cubin], source, "-o", cubin), cubins))
    return _program(work, "math_functions", listing, *cubins)


def _without_rare_paths(body):
    """Leaves out each block that calls, and those of ocml that reduce a huge angle."""
    blocks = re.split(r"(?m)^(?=\.LBB|; %bb)", body)
    return "".join(each for each in blocks if not re.search("swappc|trig_preop|0xfe5163ab", each))


def _sizes_on_amd(work, command):
    source, assembly = work / "math.hip", work / "math.s"
    kernels = [
        f'extern "C" __global__ void {name}_{kind}({kind} *p, int n) {{ p += 4 * threadIdx.x; '
        f"{kind} x = p[0], y = p[1], z = p[2], w = p[3]; *p = {value}; }}\n"
        for kind in KINDS
        for name, value in [("none", "-x"), *((f.name, f.value(kind)) for f in USUAL if "n," not in f.parameters)]
    ]
    source.write_text("".join(["#include <hip/hip_runtime.h>\n", *kernels]))
    run(*command, DEVICE_ONLY, "-O3", "-w", "-S", source, "-o", assembly)
    bodies = amdgcn_bodies(assembly.read_text())
    sizes = {name: amdgcn_count(_without_rare_paths(body)) for name, body in bodies.items()}
    return {
        name: size - sizes[f"none_{kind}"] + 1
        for name, size in sizes.items()
        if (kind := name.rpartition("_")[2]) in KINDS and not name.startswith("none")
    }


def report_on_amd(work):
    for arch in WAVES:
        theirs, ours = (_sizes_on_amd(work, command) for command in compilers(arch))
        ratios = {name: ours[name] / size for name, size in theirs.items()}
        print(f"{arch}: geometric mean {geometric_mean(ratios.values()):.2f}")
        for name in sorted(ratios, key=ratios.get, reverse=True):
            print(f"  {name:24}{ours[name]:5} /{theirs[name]:5}  {ratios[name]:.2f}")


def report(work):
    print(speed_on_gpu(work).run(), end="")
