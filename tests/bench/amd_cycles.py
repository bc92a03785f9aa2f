"""The cycles that llvm-mca gives a tiled product's loop and a warp's sums, on AMD GPUs."""

import re
from functools import cache
from pathlib import Path

from ..code.machine_code import amdgcn_bodies
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import llvm, run
from ..harness.vendors import configured
from .amd_loops import compilers

HERE = Path(__file__).with_name("amd")
CHIPS = ("gfx90a", "gfx942", "gfx1100", "gfx1201")
ROUNDS = 20


def bodies(command, name, *flags):
    return amdgcn_bodies(run(*command, *flags, DEVICE_ONLY, "-O3", "-S", HERE / name, "-o", "-"))


def instructions(code):
    return re.findall(r"(?m)^\t([a-z].*)", code)


def round_of_loop(body):
    """The shortest way around the outer loop that has the most matrix instructions."""
    blocks = re.split(r"(?m)^(?=\.LBB|; %bb)", body)
    places = {block.partition(":")[0]: place for place, block in enumerate(blocks)}
    head = next(place for place, block in enumerate(blocks) if "Loop Header: Depth=1" in block)

    def merit(path):
        return sum(each.startswith(("v_mfma", "v_wmma")) for each in path), -len(path)

    @cache
    def onwards(place):
        own = instructions(blocks[place])
        following = [places[label] for label in re.findall(r"branch\w* (\S+)", "\n".join(own))]
        following += [place + 1] * (not own or not own[-1].startswith("s_branch"))
        inside = [each for each in following if re.search(r"Header=\w+ Depth=1", blocks[each])]
        paths = [[]] if head in following else [*filter(None, map(onwards, inside))]
        return own + max(paths, key=merit) if paths else None

    return onwards(head)


def cycles(lines, arch):
    machine = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={arch}", f"-iterations={ROUNDS}"]
    told = run(llvm("llvm-mca"), *machine, input="\n".join(lines))
    return int(re.search(r"Total Cycles: +(\d+)", told)[1]) / ROUNDS


def _compare(arch, theirs, ours, path):
    for name in theirs:
        peer, own = (cycles(path(each[name]), arch) for each in (theirs, ours))
        print(f"  {arch:8}{name:16}{own:5.0f} /{peer:5.0f}  {own / peer:.2f}")


def report(_work):
    print("2 by 2 tiles for each warp, against the builtins")
    for arch in CHIPS:
        command = configured("cuda-amdgcn", arch)
        by_hand, ours = (bodies(command, "tiles.cu", *flags) for flags in (["-DBY_HAND"], []))
        kernels = {name: body for name, body in by_hand.items() if not name.startswith("_")}
        _compare(arch, kernels, ours, round_of_loop)
    print("sums, against HIP's headers")
    for arch in CHIPS:
        theirs, ours = (bodies(command, "sums.hip") for command in compilers(arch))
        _compare(arch, theirs, ours, lambda body: instructions(body)[1:-1])
