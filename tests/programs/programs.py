"""The whole programs of this folder, and the ways to build and run them.

records/NAME.txt is what NAME.cu printed on an NVIDIA GPU, built by nvcc on CUDA's own headers.
"""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..harness import spirv, vendors, words
from ..harness.cache import built
from ..harness.programs import Module, Program
from ..harness.routes import Amdgcn
from ..harness.routes.base import device_runner
from ..harness.targets import DEVICE_ONLY, machine, target_of
from ..harness.tools import OUT, WARNINGS, clang, llvm, need
from ..harness.vendors import cuda_folder

HERE = Path(__file__).parent
PROGRAMS = (
    "groups",
    "grids",
    "fragments",
    "copies",
    "textures",
    "language",
    "libraries",
    "warps",
    "atomics",
)
STANDARDS = {"language": ["-std=c++20"]}
MOST_ROWS = 160  # as in rows.h


def configured(arch, language="cuda"):
    return vendors.configured(f"{language}-{target_of(arch)}", arch)


def recorded(name):
    """The threads and the digests of each kernel."""
    lines = map(str.split, (HERE / "records" / f"{name}.txt").read_text().splitlines())
    return {kernel: (int(threads), digests) for kernel, threads, *digests in lines}


def digests_of(printed, threads):
    """What rows.h makes of a kernel's words."""
    digests = []
    for first in range(0, len(printed), threads):
        if printed[first] == first:
            break
        digest = 0
        for word in printed[first : first + threads]:
            digest = ((digest ^ digest >> 13) * 16777619 + word) % 2**32
        digests.append(f"{digest:08x}")
    return digests


def device_code(work, name, arch, suffix, *flags):
    compiler = configured(arch, "hip" if name.startswith("hip_") else "cuda")
    command = [*compiler, *WARNINGS, DEVICE_ONLY, "-DKERNELS_ONLY", "-O2", *flags]
    command += STANDARDS.get(name, [])
    return built(work, f"{name}-{arch}{suffix}", *command, HERE / f"{name}.cu")


def one_kernel(work, module, arch, *wave):
    """The optimized IR of a module's kernel alone, so that a test pays for no other."""
    flags = ["-emit-llvm", "-c", "-Xclang", "-disable-llvm-passes", *wave]
    flags += ["-UDEVMINT_BUFFERED_PRINTF", "-DWITHOUT_VIRTUAL_TABLES"]  # they would stay behind
    every = device_code(work, Path(module.source).stem, arch, ".bc", *flags)
    extract = [llvm("llvm-extract"), "--recursive", f"-func={module.name}", "-rglob=.*", every]
    alone = built(work, f"{module.name}-{arch}.bc", *extract)
    internal = ["-passes=internalize", f"-internalize-public-api-list={module.name}"]
    alone = built(work, f"{module.name}-{arch}-alone.bc", llvm("opt"), *internal, alone)
    optimize = [clang(), *machine(target_of(arch), arch), "-O2", "-S", "-emit-llvm", alone]
    return built(work, f"{module.name}-{arch}.ll", *optimize)


@dataclass(frozen=True)
class OnOpenCl:
    """The runtime is left to choose its sub-groups, so the headers must ask for 32 lanes."""

    validates: bool = True
    lanes = 32

    def bitcode(self, work, module):
        return one_kernel(work, module, "spirv64")

    def program(self, work, module, driver):
        ir = self.bitcode(work, module)
        second_step = f"--config={OUT}/share/devmint/module-spirv64.cfg"
        translated = built(work, f"{module.name}.spv", clang(), second_step, ir)
        if self.validates:
            spirv.validate(translated)
        command = [device_runner(work, "opencl", driver), translated]
        return Program(command, spirv.opencl_environment(work))


@dataclass(frozen=True)
class AsAmdgcnIr(Amdgcn):
    def ir(self, work, module):
        return one_kernel(work, module, self.arch, *self.flags)


def _by_the_manual(work, module, arch, suffix, *output):
    """The whole file, by the command of docs/porting.md."""
    command = [clang(), f"--config={OUT}/share/devmint/cuda-{target_of(arch)}.cfg", DEVICE_ONLY]
    command += [f"--offload-arch={arch}"] * (arch != "spirv64")
    command += ["-O2", *module.flags, *output, "-emit-llvm", module.source]
    return built(work, f"{module.name}-whole-{arch}{suffix}", *command)


class ByTheManual(Amdgcn):
    def ir(self, work, module):
        return _by_the_manual(work, module, self.arch, ".ll", "-S", *self.flags)


class ByTheManualOnOpenCl(OnOpenCl):
    def bitcode(self, work, module):
        return _by_the_manual(work, module, "spirv64", ".bc", "-c")


def every_kernel_on(route, work, name, kernels):
    """The digests of each of `kernels`, which has their numbers of threads, from one process."""
    flags = (*STANDARDS.get(name, ()), *["-DWITHOUT_VIRTUAL_TABLES"] * (name == "language"))
    program = route.program(work, Module(name, HERE / f"{name}.cu", True, flags), words.DRIVER)
    asked = [word for kernel, n in kernels.items() for word in (kernel, n, n * MOST_ROWS)]
    printed = iter(map(int, program.run(*asked).split()))
    return {k: digests_of([*islice(printed, n * MOST_ROWS)], n) for k, n in kernels.items()}


def words_on(route, work, name, kernel, threads, rows=MOST_ROWS):
    module = Module(kernel, HERE / f"{name}.cu", cpp=True)
    return words.words_after(route, work, module, kernel, threads, threads * rows)


def linked(work, source, arch, *flags):
    libraries = [f"-L{cuda_folder() / 'lib64'}", "-lcudart_static", "-ldl", "-lrt", "-pthread"]
    command = [*configured(arch), *flags, "--cuda-include-ptx=all", "-s", source, *libraries]
    return Program([built(work, f"{source.stem}-{arch}{flags[0]}", *command)], needs_gpu=True)


def whole(work, name, arch="sm_90", level="-O2"):
    return linked(work, HERE / f"{name}.cu", arch, level, *STANDARDS.get(name, []))


def by_nvcc(work, name):
    command = [need("nvcc"), "-arch=sm_90", "-Xlinker=-s", HERE / f"{name}.cu"]
    command += ["--expt-relaxed-constexpr", *STANDARDS.get(name, [])]
    return Program([built(work, f"{name}-nvcc", *command)], needs_gpu=True)


def as_cuda_prints(pack):
    """For the GPU bundle. On sm_75, the copies and some of the fragments are the portable ones."""
    builds = [(name, make(pack.work, name)) for name in PROGRAMS for make in (by_nvcc, whole)]
    builds += [(name, whole(pack.work, name, "sm_75")) for name in ("fragments", "copies")]
    builds += [(name, whole(pack.work, name, level="-O0")) for name in ("groups", "copies")]
    records = {name: (HERE / "records" / f"{name}.txt").read_text() for name in PROGRAMS}
    return [pack.printing(each, f"{name}.txt", records[name].splitlines()) for name, each in builds]
