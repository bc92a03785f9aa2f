"""Runs the commands of examples/README.md, as a reader would."""

import re

from .cache import once
from .tools import OUT, ROOT, need, run

PROGRAMS = ("histogram", "softmax")
WAYS = ("cuda", "fill", "compat")


def scratch_checkout(folder):
    """Looks like a checkout after `ninja`, but takes what commands write."""
    (folder / "out").mkdir(parents=True)
    (folder / "examples").symlink_to(ROOT / "examples")
    for name in ("include", "lib", "share"):
        (folder / "out" / name).symlink_to(OUT / name)
    return folder


def commands_of(heading):
    text = (ROOT / "examples/README.md").read_text()
    return re.search(rf"## {heading}\n.*?```sh\n(.*?)```", text, re.DOTALL)[1]


def run_section(heading, folder, **options):
    return run("sh", "-ec", commands_of(heading), cwd=scratch_checkout(folder), **options)


def whole_programs(work):
    """The folder with each program, built in each way."""
    need("nvcc")
    return once(work / "whole", lambda path: run_section("Whole CUDA programs", path)) / "out"


def histogram_output():
    """From exact integers: the inputs are the cubes of k / 2^19, rounded to floats."""
    counts = [0] * 16
    for k in range(-(2**19), 2**19):
        drop = max(0, abs(k**3).bit_length() - 24)
        cube = round(k**3 / 2**drop) << drop
        counts[(cube >> 54) + 8] += 1
    return "".join(f"{count} " for count in counts) + f"\nlargest: {cube / 2**57:.9g}\n"
