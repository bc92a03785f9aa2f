"""The ways in which the kernels reach a machine: a compiler, its flags, and what runs the result."""

from dataclasses import dataclass, field
from pathlib import Path

from gen.toolchain import compile_bitcode, find_clang

from . import spirv
from .retarget import retarget
from .tools import (
    INCLUDE,
    OUT,
    ROOT,
    WARNINGS,
    attempt,
    bitcode,
    clang,
    link_flags,
    need,
    once,
    run,
)
from .value_rows import rows_as_cpp

LAUNCH = ROOT / "examples/launch"
EXECUTOR = ROOT / "tests/checker/executor.c"
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
WINDOWS = "--target=x86_64-w64-mingw32"
NO_DEVICE = 77


@dataclass(frozen=True)
class Module:
    """Kernels to build. C++ is plain on the host, and CUDA or HIP on a device.

    Where threads work `together`, blocks are whole warps.
    """

    name: str
    source: str
    cpp: bool = False
    flags: tuple = ()
    together: bool = False
    options: tuple = ()  # of the checker


TYPED = Module("typed", "tests/kernels/functions.c", flags=("-DTEST_TYPED",))
GENERIC_C = Module("generic-c", "tests/kernels/functions.c", flags=("-DTEST_GENERIC",))
GENERIC_CPP = Module("generic-cpp", "tests/kernels/functions.c", True, ("-DTEST_GENERIC",))
COMPAT = Module("compat", "tests/kernels/functions.c", True, ("-DTEST_COMPAT",))
CASES = Module("cases", "tests/kernels/cases.cpp", True)
OWN_WARP = Module("own-warp", TYPED.source, flags=("-DTEST_WARP",), together=True)
COMPAT_WARP = Module("compat-warp", TYPED.source, True, ("-DTEST_WARP", "-DTEST_COMPAT"), True)
THREADS = Module("threads", "tests/kernels/threads.cpp", True, together=True)
MEMORY = Module("memory", "tests/kernels/memory.cpp", True)
BESIDE_CUDA = Module("beside-cuda", "tests/kernels/beside_cuda.cpp", True)
ORDERING = Module("ordering", "tests/kernels/ordering.c")
LEBESGUE = Module("lebesgue", "examples/lebesgue/kernel.c")


@dataclass(frozen=True)
class Program:
    command: list
    env: dict = field(default_factory=dict)


def _label(source):
    return f"{source.parent.name}-{source.stem}"


def device_runner(work, launcher, driver=EXECUTOR):
    """`driver`, linked with the launcher that loads its kernels on a device."""
    sources = [driver, LAUNCH / f"{launcher}.c", {"opencl": "-lOpenCL", "cuda": "-ldl"}[launcher]]
    return once(
        work / f"{_label(driver)}-{launcher}",
        lambda path: run(clang(), "-O1", *sources, "-o", path),
    )


@dataclass(frozen=True)
class Route:
    """`allowances` are options of the checker; `driver` is the C file with the program's main."""

    name: str
    flags: tuple = ()
    linked: bool = False
    allowances: tuple = ()
    target = ""
    shape = ("--blocks=1", "--threads=3")
    shape_in_warps = ("--blocks=1", "--threads=1")
    lanes = 1

    @property
    def id(self):
        return f"{self.target}-{self.name}"

    def path(self, work, module, suffix):
        return work / self.id / f"{module.name}{suffix}"

    def library(self, work):
        return bitcode(self.target)

    def compile_flags(self, work, module):
        once(work / "rows.inc", lambda path: path.write_text(rows_as_cpp()))
        once(work / "warp_rows.inc", lambda path: path.write_text(rows_as_cpp(for_a_warp=True)))
        linking = link_flags(self.library(work)) if self.linked else []
        return [INCLUDE, f"-I{work}", *WARNINGS, *module.flags, *self.flags, *linking]


@dataclass(frozen=True)
class OnThisMachine(Route):
    """A route whose `objects` are linked into a program, with `link_with` and `system` as flags."""

    system = ("-rdynamic",)

    def cc(self, cpp):
        return [clang(), *["--driver-mode=g++"] * cpp]

    def launcher(self, work, driver):
        def compiled(source):
            command = [*self.cc(False), *self.link_with(), "-w", "-c", source, "-o"]
            return once(work / self.id / f"{_label(source)}.o", lambda path: run(*command, path))

        return [compiled(driver), compiled(LAUNCH / "host.c")]

    def program(self, work, module, driver=EXECUTOR):
        def make(path):
            sources = [*self.launcher(work, driver), *self.objects(work, module)]
            # No -lm for C: only a route of tests/math may need it.
            run(
                *self.cc(module.cpp),
                *self.link_with(),
                *sources,
                "-pthread",
                *self.system,
                "-o",
                path,
            )

        return Program([once(self.path(work, module, ".exe"), make)])


@dataclass(frozen=True)
class Host(OnThisMachine):
    compiler: str = "clang"
    target = "host"

    @property
    def windows(self):
        return WINDOWS in self.flags or "mingw" in self.compiler

    @property
    def system(self):
        return ("-static",) if self.windows else super().system

    def cc(self, cpp):
        if self.compiler == "clang":
            return super().cc(cpp)
        return [need(self.compiler.replace("gcc", "g++") if cpp else self.compiler)]

    def library(self, work):
        abi = [flag for flag in self.flags if flag in (WINDOWS, "-m32", "-msse2")]
        if not abi:
            return bitcode("host")
        return once(
            work / self.id / "lib.bc",
            lambda path: path.write_bytes(compile_bitcode(find_clang(), abi, OUT)),
        )

    def objects(self, work, module):
        def make(path):
            language = ["-xc++", "-std=c++17"] if module.cpp else ["-std=c11"]
            run(
                *self.cc(module.cpp),
                *self.compile_flags(work, module),
                *language,
                "-c",
                module.source,
                "-o",
                path,
            )

        return [once(self.path(work, module, ".o"), make)]

    def program(self, work, module, driver=EXECUTOR):
        (executable,) = super().program(work, module, driver).command
        if not self.windows:
            return Program([executable])
        env = {
            "WINEPREFIX": str(work / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
        }
        once(work / "wine", lambda _: run(need("wineboot"), "-i", env=env))
        return Program([need("wine"), executable], env)

    def link_with(self):
        return [*self.flags, *["-fuse-ld=lld"] * (WINDOWS in self.flags)]


@dataclass(frozen=True)
class Amdgcn(OnThisMachine):
    """Compiled to ISA for `arch`, and run as IR on the host."""

    arch: str = "gfx90a"
    target = "amdgcn"

    @property
    def lanes(self):
        return 64 if len(self.arch) < len("gfx1000") or "-mwavefrontsize64" in self.flags else 32

    @property
    def shape_in_warps(self):
        return ("--blocks=3", f"--threads={2 * self.lanes}")

    def ir(self, work, module):
        def make(path):
            language = ["--target=amdgcn-amd-amdhsa", f"-mcpu={self.arch}"]
            if module.cpp:
                language = [
                    "-xhip",
                    f"--offload-arch={self.arch}",
                    "--offload-device-only",
                    "-nogpuinc",
                ]
            flags = self.compile_flags(work, module)
            run(
                clang(),
                *language,
                "-nogpulib",
                *flags,
                "-S",
                "-emit-llvm",
                module.source,
                "-o",
                path,
            )

        return once(self.path(work, module, ".ll"), make)

    def code_object(self, work, module):
        """Linked, so that nothing can be left unresolved."""
        level = next(flag for flag in self.flags if flag.startswith("-O"))
        flags = ["--target=amdgcn-amd-amdhsa", f"-mcpu={self.arch}", "-nogpulib", level]
        backend_only = ["-Xclang", "-disable-llvm-passes"]
        source = self.ir(work, module)
        return once(
            self.path(work, module, ".hsaco"),
            lambda path: run(clang(), *flags, *backend_only, source, "-o", path),
        )

    def objects(self, work, module):
        def make(path):
            text = retarget(self.ir(work, module).read_text())
            run(
                clang(),
                "-O0",
                "-fPIC",
                "-Wno-override-module",
                "-xir",
                "-",
                "-c",
                "-o",
                path,
                input=text,
            )

        def shim(source):
            command = [clang(), "-O1", f"-DLANES={self.lanes}", "-c", source, "-o"]
            return once(work / f"{source.stem}-{self.lanes}.o", lambda path: run(*command, path))

        sources = sorted((ROOT / "tests/kernels").glob("amdgcn_*.c"))
        return [
            once(self.path(work, module, ".o"), make),
            *map(shim, sources),
            "-lm",
        ]

    def link_with(self):
        return ["-O1", "--rtlib=compiler-rt"]


@dataclass(frozen=True)
class Spirv(Route):
    backend_flags: tuple = ()
    lanes: int = 32
    target = "spirv64"
    shape_in_warps = ("--blocks=6", "--threads=64")
    shape = ("--blocks=4", "--threads=12")

    def module(self, work, module):
        def make(path):
            language = ["--target=spirv64"]
            if module.cpp:
                language = [
                    "-xhip",
                    "--offload=spirv64",
                    "--offload-device-only",
                    "-nogpuinc",
                    "-nogpulib",
                ]
            ir = path.with_suffix(".bc")
            run(
                clang(),
                *language,
                *self.compile_flags(work, module),
                "-c",
                "-emit-llvm",
                module.source,
                "-o",
                ir,
            )
            run(clang(), "--target=spirv64", *self.backend_flags, "-c", ir, "-o", path)
            spirv.validate(path)

        return once(self.path(work, module, ".spv"), make)

    def program(self, work, module, driver=EXECUTOR):
        runner = device_runner(work, "opencl", driver)
        env = spirv.opencl_environment(work)
        if module.together:
            env["CL_CONFIG_CPU_VECTORIZER_MODE"] = str(self.lanes)
        elif module.source == TYPED.source and "-O0" not in self.flags:
            env["CL_CONFIG_USE_VECTORIZER"] = "false"  # it takes minutes over a switch this large
        return Program([runner, self.module(work, module)], env)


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
        def make(path):
            if self.nvcc:
                flags = [INCLUDE, *module.flags, *self.flags, "-Werror=all-warnings"]
                run(
                    need("nvcc"),
                    "-x",
                    "cu",
                    f"-arch={self.arch}",
                    *flags,
                    "-ptx",
                    module.source,
                    "-o",
                    path,
                )
                return
            language = ["--target=nvptx64-nvidia-cuda", f"-march={self.arch}"]
            if module.cpp:
                language = [
                    "-xcuda",
                    f"--offload-arch={self.arch}",
                    "--offload-device-only",
                    "-nogpuinc",
                ]
                language += ["-nogpulib", "-Wno-unknown-cuda-version"]
            flags = self.compile_flags(work, module)
            run(
                clang(), *language, "--cuda-feature=+ptx87", *flags, "-S", module.source, "-o", path
            )

        return once(self.path(work, module, ".ptx"), make)

    def program(self, work, module, driver=EXECUTOR):
        runner = device_runner(work, "cuda", driver)
        return Program([runner, self.module(work, module)])


def checker(work):
    sources = [file for file in sorted((ROOT / "tests/checker").glob("*.c")) if file != EXECUTOR]
    # Static, so that it runs on a GPU machine that has no MPFR.
    libraries = ["-Wl,-Bstatic", "-lmpfr", "-lgmp", "-Wl,-Bdynamic"]
    return once(
        work / "check",
        lambda path: run(clang(), "-O2", *WARNINGS, *sources, *libraries, "-o", path),
    )


def check_command(route, work, module, tasks):
    program = route.program(work, module)
    return [
        checker(work),
        *(route.shape_in_warps if module.together else route.shape),
        f"--lanes={route.lanes}",
        *route.allowances,
        *module.options,
        *tasks,
        "--",
        *program.command,
    ], program.env


def check(route, work, module, *tasks):
    command, env = check_command(route, work, module, tasks)
    return attempt(*command, env=env)


def _has_x86_64_v3():
    cpu = Path("/proc/cpuinfo")
    return cpu.exists() and {"avx2", "f16c", "fma", "bmi2"} <= set(cpu.read_text().split())


V3 = ("-march=x86-64-v3",) * _has_x86_64_v3()
ILP32 = ("-m32", "-msse2", "-mfpmath=sse")
# The 32-bit x86 ABI returns floats through x87 registers, which quiet a signalling NaN.
X87 = ("--quiets-nans",)
FLOAT_ATOMICS = {"backend_flags": tuple(spirv.EXTENSION_FLAGS), "allowances": ("--quiets-nans",)}

# The four that every target has: through headers and through bitcode, at -O0 and -O2.
BASIC = [
    Host("O0", ("-O0", *SANITIZERS)),
    Host("O2", ("-O2", *V3, *SANITIZERS)),
    Host("bitcode-O0", ("-O0",), linked=True),
    Host("bitcode-O2", ("-O2",), linked=True),
    Spirv("O0", ("-O0",)),
    Spirv("O2", ("-O2",)),
    Spirv("bitcode-O0", ("-O0",), linked=True),
    Spirv("bitcode-O2", ("-O2",), linked=True),
    Amdgcn("O0", ("-O0",), arch="gfx700"),
    Amdgcn("O2", ("-O2",), arch="gfx942"),
    Amdgcn("bitcode-O0", ("-O0",), linked=True, arch="gfx1100"),
    Amdgcn("bitcode-O2", ("-O2",), linked=True, arch="gfx700"),
    Nvptx("O0", ("-O0",), arch="sm_80"),
    Nvptx("O2", ("-O2",), arch="sm_90"),
    Nvptx("bitcode-O0", ("-O0",), linked=True),
    Nvptx("bitcode-O2", ("-O2",), linked=True),
]
OTHER_HOSTS = [
    Host("gcc-O0", ("-O0", *V3, *SANITIZERS), compiler="gcc"),
    Host("gcc-O2", ("-O2", "-funsigned-char", *SANITIZERS), compiler="gcc"),
    Host("ilp32-gcc-O2", ("-O2", *ILP32), allowances=X87, compiler="gcc"),
    Host("ilp32-bitcode-O0", ("-O0", *ILP32), linked=True, allowances=X87),
    Host("llp64-gcc-O0", ("-O0",), compiler="x86_64-w64-mingw32-gcc"),
    Host("llp64-bitcode-O2", ("-O2", WINDOWS), linked=True),
]
# Other lowerings of the typed functions.
VARIANTS = [
    Spirv(
        "extensions",
        ("-O2", "-DDEVMINT_SPIRV_FLOAT_ATOMICS", "-DDEVMINT_SPIRV_NO_FP16"),
        **FLOAT_ATOMICS,
    ),
    Amdgcn("gfx1201", ("-O2",), arch="gfx1201"),
    Nvptx("nvcc", arch="sm_90", nvcc=True),
]
# Other warps: narrow ones, wide ones on a chip that has both, and CUDA's own functions.
WARPS = [
    Spirv("8-lanes", ("-O2",), lanes=8),
    Amdgcn("64-lanes", ("-O2", "-mwavefrontsize64"), arch="gfx1100"),
]
CUDA_ITSELF = Nvptx("cuda", ("-DTEST_CUDA",), arch="sm_90", nvcc=True)
BESIDE_NVCC = Nvptx("beside", nvcc=True)
# Device code for a Windows host, whose long has 32 bits, with the same bitcode as everywhere.
WINDOWS_DEVICES = [
    Spirv("llp64", ("-O2", WINDOWS), linked=True),
    Amdgcn("llp64", ("-O2", WINDOWS), linked=True),
    Nvptx("llp64", ("-O2", WINDOWS), linked=True),
]
# Without the start-up code that -ffast-math links in, which would flush subnormals.
FAST = ("-O2", "-ffast-math")
FAST_MATH = [
    Host("fast-math", (*FAST, "-mno-daz-ftz", "-Qunused-arguments", *V3)),
    Spirv("fast-math", FAST),
    Amdgcn("fast-math", FAST),
]
