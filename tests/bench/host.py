"""The benchmarks that run on this machine's CPU."""

from ..harness.routes import V3
from ..harness.tools import INCLUDE, ROOT, clang, run
from ..harness.vendors import cuda_folder

HERE = ROOT / "tests/bench"


def report(work):
    cuda = cuda_folder() / "include"
    halves = ["--driver-mode=g++", "-std=c++17", "-isystem", cuda, "-xc++", HERE / "host_halves.cu"]
    programs = {"Atomics: devmint, C11, and the ratio (goal 1.05)": [HERE / "host_atomics.c"]}
    for flags in dict.fromkeys([(), V3]):
        title = " ".join(["Small floats at -O2", *flags])
        programs[f"{title}: devmint, CUDA's host code, and the ratio (goal 1)"] = [*halves, *flags]
    for title, arguments in programs.items():
        run(clang(), *arguments, "-O2", INCLUDE, "-o", work / "timed")
        print(f"\n{title}\n{run(work / 'timed')}", end="")
