"""What it takes to give CUDA its 32 lanes, and to leave HIP all of its own."""

import re

import pytest

from ..harness.targets import DEVICE_ONLY, SINGLE_SOURCE
from ..harness.tools import INCLUDE, OUT, attempt, clang, complaint, llvm, need, run
from ..harness.vendors import configured, linking

CALLS = [
    *(f"__{vote}_sync(~0U, v)" for vote in ("ballot", "any", "all", "uni")),
    *(f"__shfl{way}_sync(~0U, v, {by})" for way in ("", "_up", "_down", "_xor") for by in "4v"),
    *("__activemask() + v", "__match_any_sync(~0U, v)", "__reduce_add_sync(~0U, v)"),
]
TIMES = 4
# Once in a kernel, a lane works out which half it is in.
SET_UP = 3


def instructions(language, calls):
    kernels = "".join(
        f'extern "C" __global__ void k{n}(unsigned *p) {{ unsigned v = p[threadIdx.x]; '
        f"{f'v = {call}; asm volatile(nothing);' * TIMES} p[threadIdx.x] = v; }}\n"
        for n, call in enumerate(calls)
    )
    command = [
        *configured(f"{language}-amdgcn", "gfx90a"),
        DEVICE_ONLY,
        "-O2",
        "-S",
        "-o",
        "-",
        "-",
    ]
    code = run(*command, '-Dnothing="" : "+v"(v)', input=kernels)
    bodies = re.findall(r"^k\d+:(.*?)^\.Lfunc_end", code, re.MULTILINE | re.DOTALL)
    return [len(re.findall(r"^\t(?!s_nop|s_wait)[a-z]+_", body, re.MULTILINE)) for body in bodies]


def test_half_a_wave_costs_at_most_two_instructions_a_call():
    counts = zip(CALLS, instructions("cuda", CALLS), instructions("hip", CALLS), strict=True)
    assert [each for each in counts if not 0 < each[1] <= each[2] + 2 * TIMES + SET_UP] == []


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_hip_loses_no_lane_whatever_the_masks_type(arch):
    results = ["__activemask()", "__ballot_sync(0xffffffff, 1)", "__match_any_sync(-1, 1.0)"]
    results += ["__match_all_sync(~0U, 1, nullptr)", "__lanemask_lt()", "__ballot(1)"]
    checks = "".join(f'static_assert(sizeof({each}) == 8, "");' for each in results)
    windows = [*SINGLE_SOURCE["amdgcn"], "--target=x86_64-w64-mingw32", "-includedevmint/compat.h"]
    for command in (configured("hip-amdgcn", arch), [clang(), INCLUDE, *windows]):
        run(
            *command, "-fsyntax-only", "-", input=f"__attribute__((global)) void k() {{ {checks} }}"
        )


def sizes_asked_for(folder, source, *command, others=()):
    """By each kernel of the module."""
    run(*command, "-O2", "-emit-llvm", "-c", "-", "-o", folder / "k.bc", input=source)
    run(llvm("llvm-link"), folder / "k.bc", *others, "-o", folder / "all.bc")
    second_step = f"--config={OUT}/share/devmint/module-spirv64.cfg"
    run(clang(), second_step, folder / "all.bc", "-o", folder / "k.spv")
    return re.findall(r"SubgroupSize (\d+)", run(need("spirv-dis"), folder / "k.spv"))


IN_ANOTHER_FILE = """__device__ int sum(int);
template <int n> __global__ void __launch_bounds__(64) k(int *p) { *p = sum(n); }
template __global__ void k<1>(int *);
extern "C" __global__ void plain(int *p) { *p = sum(*p); }"""
THE_OTHER_FILE = "__device__ int sum(int v) { return __reduce_add_sync(~0U, v); }"
C_FOR_SPIRV = [clang(), f"--config={OUT}/share/devmint/c-spirv64.cfg", "-includedevmint/warp.h"]


@pytest.mark.parametrize("language", ["cuda", "hip"])
@pytest.mark.parametrize(("flags", "lanes"), [([], "32"), (["-DDEVMINT_WARP_SIZE=16"], "16")])
def test_every_kernel_asks_for_its_sub_group(language, flags, lanes, tmp_path):
    command = [*configured(f"{language}-spirv64"), DEVICE_ONLY, "-fgpu-rdc", *flags]
    other = tmp_path / "other.bc"
    run(*command, "-O2", "-emit-llvm", "-c", "-", "-o", other, input=THE_OTHER_FILE)
    assert sizes_asked_for(tmp_path, IN_ANOTHER_FILE, *command, others=[other]) == [lanes] * 2


def test_a_stated_size_reaches_a_kernel_in_opencl_c(tmp_path):
    source = "kernel void a(global int *p) { *p = 1; }\n__kernel void b(global int *p) { *p = 2; }"
    command = [*C_FOR_SPIRV, "-xcl", "-cl-std=CL3.0", "-DDEVMINT_WARP_SIZE=16"]
    assert sizes_asked_for(tmp_path, source, *command) == ["16"] * 2


def test_a_kernel_that_cannot_ask_for_a_stated_size_is_refused():
    command = [*C_FOR_SPIRV, "-DDEVMINT_WARP_SIZE=32", "-fsyntax-only", "-xc", "-"]
    run(*command, input="int helper(void) { return DVM_WARP_SIZE; }")
    said = complaint(attempt(*command, input="__attribute__((device_kernel)) void k(void) {}"))
    assert "cannot make a kernel ask for DEVMINT_WARP_SIZE lanes" in said


# chipStar gives a module's kernels its warp size only if the module has such a name.
NOTICED = {"_Z16sub_group_balloti", "_Z17sub_group_shuffleij", "_Z22get_sub_group_local_idv"}
DROP_IN = [*linking(OUT / "lib/dropin/spirv64/devicelib.bc"), "-Wno-linker-warnings"]


@pytest.mark.parametrize(
    ("declaration", "call"),
    [
        *(("", f"__{name}_sync(~0U, *p)") for name in ("ballot", "reduce_add", "match_any")),
        *(("", call) for call in ("__shfl_sync(~0U, *p, 0)", "__activemask()", "__lane_id()")),
        ("unsigned long __chip_ballot(int)", "__chip_ballot(*p)"),
        ("int __chip_all_sync(unsigned, int)", "__chip_all_sync(~0U, *p)"),
        ("void __chip_syncwarp()", "(__chip_syncwarp(), 1)"),
    ],
)
def test_chipstar_still_sees_a_call_across_a_warp(declaration, call, tmp_path):
    before = (
        f"__attribute__((device)) {declaration};" if declaration else "#include <devmint/fill.h>"
    )
    source = f"{before}\n__attribute__((global)) void k(int *p) {{ *p = {call}; }}"
    command = [clang(), *SINGLE_SOURCE["spirv64"], DEVICE_ONLY, INCLUDE, *DROP_IN, "-O2"]
    run(*command, "-emit-llvm", "-c", "-", "-o", tmp_path / "k.bc", input=source)
    assert NOTICED & set(run(llvm("llvm-nm"), "-j", tmp_path / "k.bc").split())
