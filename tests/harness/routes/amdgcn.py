"""Kernels compiled to machine code for an AMD chip, and run as LLVM IR on the host."""

from dataclasses import dataclass

from ..amdgcn.retarget import retarget
from ..cache import built, once
from ..targets import machine
from ..tools import ROOT, clang
from ..vendors import ocml
from .base import OnThisMachine

SHIMS = sorted((ROOT / "tests/harness/amdgcn").glob("*.c"))


@dataclass(frozen=True)
class Amdgcn(OnThisMachine):
    arch: str = "gfx90a"
    target = "amdgcn"

    @property
    def lanes(self):
        return 64 if len(self.arch) < len("gfx1000") or "-mwavefrontsize64" in self.flags else 32

    @property
    def shape_in_warps(self):
        return ("--blocks=3", f"--threads={2 * self.lanes}")

    def ir(self, work, module):
        flags = [*self.language(module), *self.compile_flags(work, module)]
        flags += ocml(self.arch) if self.math_library else []
        return self.build(work, module, ".ll", clang(), *flags, "-S", "-emit-llvm", module.source)

    def code_object(self, work, module):
        """Linked, so that nothing can be left unresolved."""
        level = next(flag for flag in self.flags if flag.startswith("-O"))
        backend = [clang(), *machine("amdgcn", self.arch), level, "-Xclang", "-disable-llvm-passes"]
        return self.build(work, module, ".hsaco", *backend, self.ir(work, module))

    def objects(self, work, module):
        ir = self.ir(work, module)
        for_host = once(
            ir.with_suffix(".host.ll"), lambda p: p.write_text(retarget(ir.read_text()))
        )
        backend = [clang(), "-O0", "-fPIC", "-Wno-override-module", "-c", for_host]
        chip = [f"-DLANES={self.lanes}", *["-DFNUZ=1"] * (self.arch == "gfx942")]
        shims = [built(work, f"{shim.stem}.o", clang(), "-O1", *chip, "-c", shim) for shim in SHIMS]
        return [self.build(work, module, ".o", *backend), *shims, "-lmpfr", "-lm"]

    def link_with(self):
        return ["-O1", "--rtlib=compiler-rt"]
