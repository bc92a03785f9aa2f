"""Whole kernels in the styles of real code: nvcc, and clang on CUDA's headers and on ours."""

import re

from ..harness.tools import clang, need, run
from ..harness.vendors import configured, cuda_folder
from .gpu import HERE, _program

ARCH = "sm_90"
FILES = sorted((HERE / "kernels").glob("*.cuh"))
SOURCE = "".join(f'#include "{file}"\n' for file in FILES)
SHAPES = [
    shape
    for file in FILES
    for shape in re.findall(r"^KERNEL\((\w+), (\d+), (\d+)\)", file.read_text(), re.MULTILINE)
]


def speed_on_gpu(work):
    source, listing = work / "kernels.cu", work / "kernels.txt"
    source.write_text(SOURCE)
    listing.write_text("".join(" ".join(shape) + "\n" for shape in SHAPES))
    on_cudas_headers = [clang(), f"--offload-arch={ARCH}", f"--cuda-path={cuda_folder()}", "-w"]
    on_cudas_headers += ["-isystem", cuda_folder() / "include/cccl"]
    ways = {"nvcc": [need("nvcc"), f"-arch={ARCH}", "-cubin"]}
    for level in ("-O2", "-O3"):
        for way, command in (("clang", on_cudas_headers), ("ours", configured("cuda-nvptx", ARCH))):
            ways[way + level] = [*command, level, "--offload-device-only", "-c"]
    for way, command in ways.items():
        run(*command, source, "-o", work / f"kernels-{way}.cubin")
    return _program(work, "whole_kernels", listing, *(work / f"kernels-{w}.cubin" for w in ways))


def report(work):
    print(speed_on_gpu(work).run(), end="")
