"""The flags that make clang compile for each target."""

TARGETS = ("spirv64", "amdgcn", "nvptx", "host")
GPUS = TARGETS[:3]
USUAL_ARCH = {"amdgcn": "gfx90a", "nvptx": "sm_80"}
NO_VENDOR = ["-nogpuinc", "-nogpulib", "-Wno-unknown-cuda-version"]
DEVICE_ONLY = "--offload-device-only"
WINDOWS = "--target=x86_64-w64-mingw32"

# C, C++ or OpenCL C, for no chip in particular.
PLAIN = {
    "spirv64": ["--target=spirv64"],
    "amdgcn": ["--target=amdgcn-amd-amdhsa", "-nogpulib"],
    "nvptx": ["--target=nvptx64-nvidia-cuda"],
    "host": [],
}


def target_of(arch):
    return {"gf": "amdgcn", "sm": "nvptx", "sp": "spirv64"}[arch[:2]]


def _ptx(target, version):
    return [f"--cuda-feature=+ptx{version}"] * (target == "nvptx")


def machine(target, arch=None, ptx=78):
    """As PLAIN, but for one chip."""
    arch = arch or USUAL_ARCH.get(target)
    chip = {"amdgcn": [f"-mcpu={arch}"], "nvptx": [f"-march={arch}"]}.get(target, [])
    return [*PLAIN[target], *chip, *_ptx(target, ptx)]


def single_source(target, arch=None, ptx=78):
    """CUDA or HIP, without the vendor's headers and libraries."""
    language = "-xcuda" if target == "nvptx" else "-xhip"
    arch = arch or USUAL_ARCH.get(target)
    offload = "--offload=spirv64" if target == "spirv64" else f"--offload-arch={arch}"
    return [language, offload, *_ptx(target, ptx), *NO_VENDOR]


SINGLE_SOURCE = {target: single_source(target) for target in GPUS}
