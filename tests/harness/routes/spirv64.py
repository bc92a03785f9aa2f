"""Kernels compiled to SPIR-V, validated, and run by an OpenCL runtime for the CPU."""

from dataclasses import dataclass

from .. import spirv
from ..cache import once
from ..programs import Program
from ..targets import PLAIN
from ..tools import IN_FULL, clang, run
from .base import EXECUTOR, Route, device_runner


@dataclass(frozen=True)
class Spirv(Route):
    backend_flags: tuple = ()
    lanes: int = 32
    target = "spirv64"
    asks_for_lanes = True
    shape = ("--blocks=4", "--threads=12")
    shape_in_warps = ("--blocks=6", "--threads=64")

    def front_end(self):
        return [clang()]

    def back_end(self):
        return [clang(), *PLAIN["spirv64"], *self.backend_flags, "-c"]

    def module(self, work, module):
        flags = [*self.language(module), *self.compile_flags(work, module), "-c", "-emit-llvm"]
        flags += [f"-DDEVMINT_WARP_SIZE={self.lanes}"] * (module.together and module.cpp)
        ir = self.build(work, module, ".bc", *self.front_end(), *flags, module.source)

        def translate(path):
            run(*self.back_end(), ir, "-o", path)
            spirv.validate(path)

        return once(ir.with_suffix(".spv"), translate)

    def environment(self, work, module):
        env = spirv.opencl_environment(work)
        if module.together:
            # A kernel in plain C cannot ask for a width, so it is tried at several.
            asks = module.cpp and self.asks_for_lanes
            env |= {} if asks else {"CL_CONFIG_CPU_VECTORIZER_MODE": str(self.lanes)}
        elif module.plan and "-O0" not in self.flags:
            # Intel's vectorizer takes minutes over so much optimized code. Unoptimized code needs
            # it, or a function that reads its thread's index gets a wrong one.
            env["CL_CONFIG_USE_VECTORIZER"] = "false"
        elif module.plan and not IN_FULL:
            env["LAUNCH_UNOPTIMIZED"] = "1"  # the runtime builds it in a tenth of the time
        return env

    def program(self, work, module, driver=EXECUTOR):
        command = [device_runner(work, "opencl", driver), self.module(work, module)]
        return Program(command, self.environment(work, module))
