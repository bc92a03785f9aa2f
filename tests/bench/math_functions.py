"""Each math function by CUDA's name, against libdevice under nvcc and against ocml."""

import re
from concurrent.futures import ThreadPoolExecutor
from statistics import geometric_mean

from ..code.machine_code import amdgcn_bodies, amdgcn_count
from ..families.math.arguments import USUAL
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import need, run
from ..harness.vendors import configured
from .amd_loops import CHIPS, compilers
from .gpu import HERE, _program

ARCH = "sm_90"
KINDS = ("float", "double")
HUGE = "dvm_impl_|trig_preop|0xfe5163ab"
# Two loop, and the rest are not ocml's: HIP neither scales a norm nor saturates llround.
NOT_ON_AMD = ("jn", "yn", "norm", "rnorm", "llround")
MARK_RARE = '-D__builtin_expect(c,v)=(__builtin_expect(c, v) && ({ asm("; rare"); 1; }))'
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


def _common_path(body):
    """What is reached without the blocks that we mark as rare, or in which ocml has a huge angle."""
    blocks = re.split(r"(?m)^(?=\.LBB|; %bb)", body)
    places = {block.partition(":")[0]: place for place, block in enumerate(blocks)}
    reached, pending = set(), [0]
    while pending:
        place = pending.pop()
        if place in reached or place == len(blocks) or "; rare" in blocks[place]:
            continue
        reached.add(place)
        pending += [places[label] for label in re.findall(r"branch\w* (\S+)", blocks[place])]
        pending += [place + 1] * (not re.search("s_branch|s_endpgm", blocks[place]))
    return "".join(blocks[place] for place in reached if not re.search(HUGE, blocks[place]))


def _sizes_on_amd(work, command):
    source, assembly = work / "math.hip", work / "math.s"
    kernels = [
        f'extern "C" __global__ void {name}_{kind}({kind} *p, int n) {{ p += 4 * threadIdx.x; '
        f"{kind} x = p[0], y = p[1], z = p[2], w = p[3]; *p = {value}; }}\n"
        for kind in KINDS
        for name, value in [
            ("none", "-x"),
            *((f.name, f.value(kind)) for f in USUAL if f.name not in NOT_ON_AMD),
        ]
    ]
    source.write_text("".join(["#include <hip/hip_runtime.h>\n", *kernels]))
    run(*command, MARK_RARE, DEVICE_ONLY, "-O3", "-w", "-S", source, "-o", assembly)
    bodies = amdgcn_bodies(assembly.read_text())
    paths = {name: _common_path(body) for name, body in bodies.items()}
    sizes = {name: amdgcn_count(path) for name, path in paths.items() if "swappc" not in path}
    return {
        name: size - sizes[f"none_{kind}"] + 1
        for name, size in sizes.items()
        if (kind := name.rpartition("_")[2]) in KINDS and not name.startswith("none")
    }


def report_on_amd(work):
    for arch in CHIPS:
        theirs, ours = (_sizes_on_amd(work, command) for command in compilers(arch))
        ratios = {name: ours[name] / size for name, size in theirs.items() if name in ours}
        print(f"{arch}: geometric mean {geometric_mean(ratios.values()):.2f}")
        for name in sorted(ratios, key=ratios.get, reverse=True):
            print(f"  {name:24}{ours[name]:5} /{theirs[name]:5}  {ratios[name]:.2f}")


def report(work):
    print(speed_on_gpu(work).run(), end="")
