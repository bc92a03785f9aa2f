"""SPIR-V routes through PoCL and through the Khronos translator."""

from dataclasses import dataclass

from ..harness import spirv
from ..harness.routes import EXECUTOR, Program, Spirv, device_runner
from ..harness.tools import ROOT, need, once, run, unavailable


def installed(name):
    folder = ROOT / ".tools/peers" / name
    return folder if folder.exists() else unavailable(f"./bootstrap peers has not installed {name}")


@dataclass(frozen=True)
class Pocl(Spirv):
    """PoCL has no half, and its sub-group is the block."""

    def compile_flags(self, work, module):
        return [*super().compile_flags(work, module), "-DDEVMINT_SPIRV_NO_FP16"]

    @property
    def shape_in_warps(self):
        return ("--blocks=6", f"--threads={self.lanes}")

    def program(self, work, module, driver=EXECUTOR):
        env = {
            "OCL_ICD_VENDORS": str(installed("pocl") / "etc/OpenCL/vendors"),
            "POCL_CACHE_DIR": str(work / "pocl-cache"),
        }
        return Program([device_runner(work, "opencl", driver), self.module(work, module)], env)


@dataclass(frozen=True)
class Translated(Spirv):
    """clang 19 and llvm-spirv in place of LLVM's backend, run on Intel's runtime."""

    def module(self, work, module):
        def make(path):
            language = ["--target=spirv64"]
            if module.cpp:
                language = ["-xhip", "--offload=spirv64", "--offload-device-only"]
                language += ["-nogpuinc", "-nogpulib"]
            ir = path.with_suffix(".bc")
            flags = [*self.compile_flags(work, module), "-Wno-unknown-attributes"]
            run(need("clang-19"), *language, *flags, "-c", "-emit-llvm", module.source, "-o", ir)
            translator = installed("pocl") / "bin/llvm-spirv-19"
            run(translator, "--spirv-max-version=1.4", ir, "-o", path)
            spirv.validate(path)

        return once(self.path(work, module, ".spv"), make)
