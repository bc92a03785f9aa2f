"""Builds the sweep of the tuned float functions."""

from pathlib import Path

from ...harness.cache import built
from ...harness.programs import Program
from ...harness.tools import INCLUDE, clang
from ...harness.vendors import cuda_folder

# NVIDIA's own instructions, and then the ways in which amd_models.cuh can err.
ERRORS = (None, 0b0000, 0b0101, 0b1010, 0b1111)


def sweep(work, errors):
    cuda = cuda_folder()
    command = [clang(), "--driver-mode=g++", "-O2", "-w", "--offload-arch=sm_75", INCLUDE]
    command += ["--cuda-include-ptx=all", f"--cuda-path={cuda}", "-isystem", cuda / "include/cccl"]
    command += [f"-DAS_AMD_MAY_ERR={errors}"] * (errors is not None)
    command += [Path(__file__).with_name("sweep.cu"), f"-L{cuda}/lib64", "-lcudart_static", "-s"]
    return Program([built(work, f"tuned-sweep-{errors}", *command)], needs_gpu=True)
