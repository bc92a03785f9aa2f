"""What every route has."""

from dataclasses import dataclass

from ..cache import built
from ..programs import Program
from ..targets import DEVICE_ONLY, machine, single_source
from ..tools import INCLUDE, ROOT, WARNINGS, bitcode, clang, link_flags
from ..value_rows import rows_folder

LAUNCH = ROOT / "examples/launch"
EXECUTOR = ROOT / "tests/checker/executor.c"
NEWEST_PTX = 87


@dataclass(frozen=True)
class Route:
    """A `linked` route takes devmint as bitcode, and the others take it as headers.

    With `math_library`, it also links the target's own, as docs/math.md says. `allowances` are
    options of the checker. A `driver` is the C file with a program's main.
    """

    name: str
    flags: tuple = ()
    linked: bool = False
    math_library: bool = False
    allowances: tuple = ()
    arch = None
    target = ""
    shape = ("--blocks=1", "--threads=3")
    shape_in_warps = ("--blocks=1", "--threads=1")
    lanes = 1

    @property
    def id(self):
        return f"{self.target}-{self.name}"

    def library(self, work):
        return bitcode(self.target)

    def compile_flags(self, work, module):
        """The route's come first, so that they can name other headers than out/include."""
        rows = [f"-I{rows_folder(work, module.values)}"] if module.values else []
        linking = link_flags(self.library(work)) if self.linked else []
        return [*self.flags, INCLUDE, *rows, *WARNINGS, *module.flags, *linking]

    def language(self, module):
        if module.cpp:
            return [*single_source(self.target, self.arch, NEWEST_PTX), DEVICE_ONLY]
        return machine(self.target, self.arch, NEWEST_PTX)

    def build(self, work, module, suffix, *command):
        return built(work, f"{self.id}-{module.name}{suffix}", *command)


@dataclass(frozen=True)
class OnThisMachine(Route):
    """A route whose `objects` are linked into a program, with `link_with` and `system` as flags."""

    system = ("-rdynamic",)

    def cc(self, cpp):
        return [clang(), *["--driver-mode=g++"] * cpp]

    def program(self, work, module, driver=EXECUTOR):
        launcher = [
            built(work, f"{source.stem}.o", *self.cc(False), *self.link_with(), "-w", "-c", source)
            if source.suffix == ".c"
            else source
            for source in (driver, LAUNCH / "host.c")
        ]
        inputs = [*launcher, *self.objects(work, module), "-pthread", *self.system]
        linker = [*self.cc(module.cpp), *self.link_with()]
        return Program([self.build(work, module, ".exe", *linker, *inputs)])


def device_runner(work, launcher, driver=EXECUTOR):
    """`driver`, linked with the launcher that loads its kernels on a device."""
    sources = [driver, LAUNCH / f"{launcher}.c", {"opencl": "-lOpenCL", "cuda": "-ldl"}[launcher]]
    return built(work, f"{driver.stem}-{launcher}", clang(), "-O1", *sources)
