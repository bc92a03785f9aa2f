"""The compilers that bring a vendor's headers, each as a function from a source to its device code."""

import ctypes
from pathlib import Path

from .targets import USUAL_ARCH
from .tools import INCLUDE, OUT, ROOT, attempt, clang, need, unavailable

OCML_PARTS = ("ocml", "oclc_daz_opt_off", "oclc_finite_only_off", "oclc_unsafe_math_off")
OCML_PARTS += ("oclc_correctly_rounded_sqrt_on",)
CUDA_HEADERS = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n"
HIP_HEADERS = (
    f'#include <hip/hip_runtime.h>\n#include "{ROOT}/tests/headers/programs/hip_half_stand_in.h"\n'
)


def cuda_folder():
    return Path(need("nvcc")).resolve().parents[1]


def linking(*files):
    return [word for f in files for word in ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", f)]


def libdevice():
    return linking(cuda_folder() / "nvvm/libdevice/libdevice.10.bc")


def rocm_libraries(names):
    found = [*Path("/usr/lib").glob("*/amdgcn/bitcode"), *Path("/opt/rocm").glob("amdgcn/bitcode")]
    folder = found[0] if found else unavailable("rocm-device-libs is not installed")
    return linking(*(folder / f"{name}.bc" for name in names))


def ocml(arch):
    return rocm_libraries([*OCML_PARTS, f"oclc_isa_version_{arch.removeprefix('gfx')}"])


def _compile(folder, source, *command):
    (folder / "t.cu").write_text(source)
    result = attempt(*command, INCLUDE, folder / "t.cu", "-o", folder / "t.s")
    is_written = result.returncode == 0 and "-fsyntax-only" not in command
    assembly = (folder / "t.s").read_text() if is_written else ""
    return result.returncode == 0, result.stdout + result.stderr, assembly


def nvcc(folder, source, *flags):
    """Whether it compiled, what it said, and the assembly."""
    return _compile(folder, source, need("nvcc"), "-arch=sm_75", "-ptx", *flags)


def clang_cuda_command():
    return [
        *(clang(), "-xcuda", "--offload-arch=sm_75", f"--cuda-path={cuda_folder()}"),
        "-Wno-unknown-cuda-version",
    ]


def clang_hip_command():
    if not Path("/usr/include/hip/hip_runtime.h").exists():
        unavailable("libamdhip64-dev is not installed")
    machine = ["--offload-arch=gfx90a", "-D__AMDGCN_WAVEFRONT_SIZE=64"]
    return [clang(), "-xhip", *machine, "--rocm-path=/usr", "-nogpulib"]


def configured(name, arch=None):
    """clang with a configuration file, as docs/porting.md runs it."""
    arch = arch or USUAL_ARCH.get(name.partition("-")[2] or "nvptx")
    return [
        *(clang(), "--driver-mode=g++", f"--config={OUT}/share/devmint/{name}.cfg"),
        *[f"--offload-arch={arch}"] * (arch not in (None, "spirv64", "host")),
        *("-Wno-unknown-cuda-version", "-isystem", cuda_folder() / "include"),
    ]


def clang_cuda(folder, source, *flags):
    return _compile(folder, source, *clang_cuda_command(), "--offload-device-only", "-S", *flags)


def clang_hip(folder, source, *flags):
    return _compile(folder, source, *clang_hip_command(), "--offload-device-only", "-S", *flags)


def nvrtc(_folder, source, *flags):
    library = ctypes.CDLL(str(next((cuda_folder() / "lib64").glob("libnvrtc.so*"))))
    ctypes.CDLL(str(next((cuda_folder() / "lib64").glob("libnvrtc-builtins.so.*"))))
    program = ctypes.c_void_p()
    library.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"t.cu", 0, None, None)
    words = ["-arch=compute_75", INCLUDE, f"-I{cuda_folder()}/include", *flags]
    options = (ctypes.c_char_p * len(words))(*(word.encode() for word in words))
    status = library.nvrtcCompileProgram(program, len(words), options)

    def text(what):
        size = ctypes.c_size_t()
        getattr(library, f"nvrtcGet{what}Size")(program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value + 1)
        getattr(library, f"nvrtcGet{what}")(program, buffer)
        return buffer.value.decode()

    return status == 0, text("ProgramLog"), text("PTX")


VENDORS = {
    "nvcc": (nvcc, CUDA_HEADERS),
    "nvrtc": (nvrtc, CUDA_HEADERS),
    "clang-cuda": (clang_cuda, CUDA_HEADERS),
    "clang-hip": (clang_hip, HIP_HEADERS),
}
