"""Real compilers that link the replacement for libdevice. On a GPU, each prints the host's digests."""

import shutil
from pathlib import Path

from ..bundle.script import piped
from ..harness.cache import built, once
from ..harness.programs import Program
from ..harness.routes import V3
from ..harness.tools import INCLUDE, ROOT, clang, need, run
from ..harness.vendors import cuda_folder
from .calls import FILES, TUNED

HERE, EXAMPLE = Path(__file__).parent, ROOT / "examples/triton"
IN_TOOLKIT = "nvvm/libdevice/libdevice.10.bc"
# XLA has its own tanh and erf.
THROUGH_XLA = ("sin", "tan", "exp", "log")


def on_the_host(work):
    return run(built(work, "digests", need("cc"), "-O2", *V3, INCLUDE, EXAMPLE / "host.c"))


def toolkit(work):
    """CUDA's, with our file in the place of libdevice."""

    def make(folder):
        (folder / IN_TOOLKIT).parent.mkdir(parents=True)
        (folder / IN_TOOLKIT).symlink_to(FILES["nvptx"])
        for name in ("bin", "include"):
            (folder / name).symlink_to(cuda_folder() / name)

    return once(work / "toolkit", make)


def clangs_program(work):
    command = [
        clang(),
        "--driver-mode=g++",
        "-O2",
        "--offload-arch=sm_75",
        "--cuda-include-ptx=all",
    ]
    command += [f"--cuda-path={toolkit(work)}", "-Wno-unknown-cuda-version", "-Werror"]
    command += [HERE / "digests.cu", f"-L{cuda_folder()}/lib64", "-lcudart_static"]
    return Program([built(work, "clangs-digests", *command)], needs_gpu=True)


def tritons_speed(pack):
    """A line for the GPU bundle, on a machine that also has PyTorch and Triton."""
    shutil.copy(ROOT / "tests/bench/triton_workloads.py", pack.folder)
    for name, files in (("tuned", TUNED), ("portable", FILES)):
        shutil.copy(files["nvptx"], pack.folder / f"{name}.bc")
    return "python3 triton_workloads.py $PWD/tuned.bc $PWD/portable.bc"


def in_python(pack):
    """For the GPU bundle, on a machine that also has PyTorch, Triton and JAX."""
    (pack.folder / IN_TOOLKIT).parent.mkdir(parents=True)
    shutil.copy(FILES["nvptx"], pack.folder / IN_TOOLKIT)
    for script in (EXAMPLE / "kernel.py", HERE / "under_xla.py"):
        shutil.copy(script, pack.folder)
    every = on_the_host(pack.work).splitlines()
    some = [line for line in every if line.split()[0] in THROUGH_XLA]
    triton = f"TRITON_LIBDEVICE_PATH=$PWD/{IN_TOOLKIT} python3 kernel.py"
    xla = "CUDA_ROOT=$PWD python3 under_xla.py"
    return [
        piped(triton, f"diff - {pack.file('triton.txt', every)}"),
        piped(xla, f"diff - {pack.file('xla.txt', some)}"),
    ]
