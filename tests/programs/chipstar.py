"""What devmint needs of chipStar's headers, which are not packaged: stand-ins, over AMD's."""

from ..harness.targets import DEVICE_ONLY
from ..harness.tools import OUT
from ..harness.vendors import clang_hip_command

HEADERS = {
    "chipStarConfig.hh": "#define CHIP_DEFAULT_WARP_SIZE 32",
    "hip/spirv_hip_host_defines.h": "#undef __launch_bounds__\n#define __launch_bounds__(...)",
    "hip/spirv_hip.hh": "#ifndef HIP_H\n#error its own device functions\n#endif",
    "fixups.h": "#ifndef HIP_INCLUDE_HIP_SPIRV_MATHLIB_H\n#error its own math\n#endif",
    "hip/hip_runtime_api.h": """#pragma once
        #ifdef __HIP_PLATFORM_AMD__
        #error two platforms
        #endif
        #include <hip/spirv_hip.hh>
        #define __HIP_PLATFORM_AMD__
        #include_next <hip/hip_runtime_api.h>""",
}
STOPPING = """#include <hip/hip_runtime.h>
    __global__ void stops(int *p) { if (p[0]) abort(); if (p[1]) __trap(); }
    __global__ void checks(int *p) { assert(p[0] == CHIP_DEFAULT_WARP_SIZE); }
"""
TIMING = """#include <hip/hip_runtime.h>
    __global__ void times(long long *p) {
      extern __shared__ long long staged[];
      staged[threadIdx.x] = clock64();
      __syncthreads();
      *p = __shfl_down(staged[0], 1) + wall_clock64();
    }
"""


def flags(folder, side=DEVICE_ONLY):
    """The manual's, and then those that chipStar's hipcc adds."""
    clang_hip_command()
    for name, text in HEADERS.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"{text}\n")
    own = ["-D__HIP_PLATFORM_SPIRV__=", "--offload=spirv64", "-include", "fixups.h", f"-I{folder}"]
    return [f"--config={OUT}/share/devmint/compat.cfg", *own, side, "-nogpulib", "-O2", "-xhip"]
