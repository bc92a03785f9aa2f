"""SPIR-V routes through PoCL and through the Khronos translator."""

from dataclasses import dataclass

from ..harness.routes import Spirv
from ..harness.tools import ROOT, need, unavailable


def installed(name):
    folder = ROOT / ".tools/peers" / name
    return folder if folder.exists() else unavailable(f"./bootstrap peers has not installed {name}")


def hip_headers(name):
    (folder,) = installed(name).glob("lib/python3.*/site-packages/triton/backends/amd/include")
    return f"-I{folder}"


@dataclass(frozen=True)
class Pocl(Spirv):
    """PoCL has no half, and its sub-group is the block."""

    def compile_flags(self, work, module):
        return [*super().compile_flags(work, module), "-DDEVMINT_SPIRV_NO_FP16"]

    @property
    def shape_in_warps(self):
        return ("--blocks=6", f"--threads={self.lanes}")

    def environment(self, work, _module):
        return {
            "OCL_ICD_VENDORS": str(installed("pocl") / "etc/OpenCL/vendors"),
            "POCL_CACHE_DIR": str(work / "pocl-cache"),
        }


@dataclass(frozen=True)
class Translated(Spirv):
    """clang 19 and llvm-spirv in place of LLVM's backend, run on Intel's runtime."""

    asks_for_lanes = False  # in HIP, clang 19 leaves that to chipStar

    def front_end(self):
        return [need("clang-19"), "-Wno-unknown-attributes"]

    def back_end(self):
        return [installed("pocl") / "bin/llvm-spirv-19", "--spirv-max-version=1.4"]
