"""Kernels compiled to PTX by clang or nvcc, and run by NVIDIA's driver."""

from dataclasses import dataclass

from ..programs import Program
from ..tools import INCLUDE, clang, need
from ..vendors import libdevice
from .base import EXECUTOR, Route, device_runner


@dataclass(frozen=True)
class Nvptx(Route):
    arch: str = "sm_75"
    nvcc: bool = False
    target = "nvptx"
    # Blocks of 100 threads end in a partial warp.
    shape = ("--blocks=32", "--threads=100", "--flushes-in-atomic-add")
    shape_in_warps = ("--blocks=32", "--threads=128")
    lanes = 32

    def module(self, work, module):
        if self.nvcc:
            command = [need("nvcc"), "-x", "cu", f"-arch={self.arch}", INCLUDE, *module.flags]
            command += [*self.flags, "-Werror=all-warnings", "-ptx"]
        else:
            command = [clang(), *self.language(module), *self.compile_flags(work, module), "-S"]
            command += libdevice() if self.math_library else []
        return self.build(work, module, ".ptx", *command, module.source)

    def assemble(self, work, module, *flags):
        """Nothing may be left for a linker to find."""
        ptx = self.module(work, module)
        assert ".extern .func" not in ptx.read_text()
        command = [need("ptxas"), f"-arch={self.arch}", "--compile-only", *flags, ptx]
        return self.build(work, module, ".cubin", *command)

    def program(self, work, module, driver=EXECUTOR):
        runner = device_runner(work, "cuda", driver)
        return Program([runner, self.module(work, module)], needs_gpu=True)
