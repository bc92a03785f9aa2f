"""What HIP programs use beyond the functions of the table, on every GPU."""

import re

import pytest

from ..harness import vendors
from ..harness.targets import DEVICE_ONLY
from ..harness.tools import INCLUDE, WARNINGS, attempt, complaint, need, output, run
from .programs import configured

ARCHES = ("sm_80", "gfx90a", "spirv64")
RUNTIME = "#include <hip/hip_runtime.h>\n"


def on_ours(arch, source, *flags):
    vendors.clang_hip_command()
    command = [*configured(arch, "hip"), *WARNINGS, DEVICE_ONLY, "-O2", "-S", *flags]
    return attempt(*command, "-o", "-", "-", input=RUNTIME + source)


def on_hips(source, *flags):
    command = [*vendors.clang_hip_command(), DEVICE_ONLY, "-w", "-O2", "-S", *flags]
    return run(*command, "-o", "-", "-", input=RUNTIME + source)


def printed_on_host(source, folder):
    flags = [INCLUDE, f"{INCLUDE}/devmint/redirect", "-pthread", *WARNINGS]
    run(need("g++"), *flags, "-xc++", "-", "-o", folder / "program", input=source)
    return run(folder / "program")


@pytest.mark.parametrize("arch", ARCHES)
def test_a_feature_that_hip_announces_is_announced(arch):
    features = re.findall(r"#define (__HIP_ARCH_HAS_\w+) \((\d)\)", on_hips("", "-E", "-dM"))
    assert len(features) == 17
    output(on_ours(arch, "".join(f"static_assert({name} >= {has});" for name, has in features)))


LANGUAGE = """void print(std::ostream &to, int *p) { std::sort(p, p + 2), to << *p; }
__global__ void k(std::complex<float> *z, __attribute__((unused)) int **made) {
  new (z) std::complex<float>(z[1] * z[2] / z[3] + conj(z[4]));
#ifndef __SPIRV64__
  delete[] *made;
#endif
#ifdef __NVPTX__
  *made = new int[3];
#endif
}"""


@pytest.mark.parametrize(
    "standard", [20, *(pytest.param(year, marks=pytest.mark.slow) for year in (14, 17, 23))]
)
@pytest.mark.parametrize(
    ("arch", "calls"), [("sm_80", {"malloc", "free"}), ("gfx90a", set()), ("spirv64", set())]
)
def test_a_kernel_has_complex_numbers_and_new(arch, calls, standard):
    code = output(on_ours(arch, LANGUAGE, "-emit-llvm", f"-std=c++{standard}"))
    assert " fdiv " in code
    declared = re.findall(r"^declare .*?@([\w.]+)", code, re.MULTILINE)
    assert {name for name in declared if not name.startswith("llvm.")} == calls


def test_compat_h_takes_hips_host_api_in_cpp20():
    flags = ["-nogpuinc", "-std=c++20", "-D__HIP_PLATFORM_AMD__", INCLUDE, "-fsyntax-only", "-"]
    source = "#include <devmint/compat.h>\nhipError_t error;"
    run(*vendors.clang_hip_command(), DEVICE_ONLY, *flags, input=source)


def test_min_and_max_take_a_type():
    source = """static_assert(sizeof(max(short(), short())) == sizeof(int), "it is never deduced");
    using namespace std;
    __host__ __device__ size_t both(size_t n) { return max<size_t>(n, 1) % 2; }
    size_t on_host(size_t n) { return min<size_t>(n, 1) % 2; }
    __global__ void k(int *p) {
      *p = 100 * min<__fp16>(3, 4.0F) + 10 * (max<unsigned>(-1, 5) > 5) + max<int>(-1, 2U);
    }"""
    assert "store i32 312," in output(on_ours("gfx90a", source, "-emit-llvm"))


def test_min_and_max_of_different_ranks_are_exact():
    source = """__global__ void k(double *p) {
      p[0] = 1000 * min(-1, size_t(5)) + 10 * max(2.5F, 2) + max(short(3), 4L) / 8;
    }"""
    assert "store double -9.745000e+02," in output(on_ours("gfx90a", source, "-emit-llvm"))


def test_the_host_runs_a_kernel_with_hips_min_and_max(tmp_path):
    source = """#include <devmint/launch.h>
    #include <hip/hip_runtime.h>
    using namespace std;
    __global__ void k(float *p) { *p = max(*p, 0) + min(-1, sizeof *p); }
    int main() {
      float value = 2.5F;
      hipLaunchKernelGGL(k, 1, 1, 0, 0, &value);
      printf("%g %zu", value, max<size_t>(sizeof value, 7) / 2);
    }"""
    assert printed_on_host(source, tmp_path) == "1.5 3"


MOVES = """__global__ void k(unsigned *words, float *floats) {
  const int lane = words[threadIdx.x];
  words[0] = __hip_ds_bpermute(lane, words[1]) ^ __hip_ds_permute(lane, words[2]);
  words[3] = __hip_ds_swizzle(words[4], 0x1e0) ^ __hip_move_dpp(words[5], 0x142, 0xa, 0xf, false);
  floats[0] = __hip_ds_swizzlef(__hip_ds_permutef(4, __hip_ds_bpermutef(lane, floats[1])), 0x41f);
}"""


def test_the_moves_between_lanes_are_hips():
    def moves(code):
        calls = re.findall(r"call .*@llvm\.amdgcn\.((?:ds\.|\w+\.dpp).*\))", code)
        return [re.sub(r"%\d+", "%", call) for call in calls]

    wanted = moves(on_hips(MOVES, "-emit-llvm"))
    assert len(wanted) == 7
    assert moves(output(on_ours("gfx90a", MOVES, "-emit-llvm"))) == wanted


REFERENCES = """texture<uchar4, hipTextureType2D, hipReadModeNormalizedFloat> colours;
texture<short, hipTextureType1D> numbers;
texture<short, hipTextureType2D, hipReadModeNormalizedFloat> heights;
template <class T> __device__ void put(T *to, T value) { *to = value; }
__global__ void k(float4 *colour, short *number, float *height, float x, int i) {
  put(colour, tex2D(colours, x, 2.0F));
  put(number, tex1Dfetch(numbers, i));
  put(height, tex2D(heights, 3.0F, x));
}"""


def test_a_read_through_a_reference_may_name_the_texels_type():
    source = REFERENCES.replace("tex1Dfetch(", "tex1Dfetch<short>(")
    on_hips(source, "-emit-llvm")
    assert "image_sample" in output(on_ours("gfx1100", source))


def test_a_texture_reference_reads_its_object():
    on_hips(REFERENCES, "-emit-llvm")  # so these are the types that HIP gives
    types = {"colours": "float4", "numbers": "short", "heights": "float"}
    by_object = re.sub(
        r"(tex\w+)\((\w+)",
        lambda call: f"{call[1]}<{types[call[2]]}>({call[2]}.textureObject",
        REFERENCES,
    )
    first, second = (
        re.findall(r"^\t[a-z].*", output(on_ours("gfx1100", source)), re.MULTILINE)
        for source in (REFERENCES, by_object)
    )
    assert first == second
    assert sum("image_sample" in line for line in first) == 2


@pytest.mark.parametrize(
    ("arch", "source", "message"),
    [
        ("sm_80", "*p = __hip_ds_bpermute(0, *p);", "unsupported on nvptx: it is an instruction"),
        ("spirv64", "*p = __hip_ds_swizzle(*p, 0);", "unsupported on nvptx and spirv64: they are"),
        ("sm_80", "*p = tex1Dfetch(t, 0);", "texture references are unsupported on nvptx"),
    ],
    ids=["permute", "swizzle", "reference"],
)
def test_what_only_amd_has_is_one_error(arch, source, message):
    source = f"texture<int, 1> t;\n__global__ void k(int *p) {{ {source} }}"
    (error,) = re.findall("error: .*", complaint(on_ours(arch, source)))
    assert message in error


EXTENDED_LAUNCH = """#include <cstdio>
#include <hip/hip_ext.h>
__global__ void k(char, double, const char *) {}
hipError_t hipExtLaunchKernel(const void *kernel, dim3 grid, dim3, void **arguments, size_t,
    hipStream_t, hipEvent_t, hipEvent_t, int) {
  std::printf("%d %u %c %g %s", kernel == (void *)k, grid.x, *(char *)arguments[0],
      *(double *)arguments[1], *(const char **)arguments[2]);
  return hipSuccess;
}
int main() { hipExtLaunchKernelGGL(k, 7, 1, 0, nullptr, nullptr, nullptr, 0, 65, 2, "text"); }"""


def test_the_extended_launch_converts_its_arguments(tmp_path):
    vendors.clang_hip_command()
    assert printed_on_host(EXTENDED_LAUNCH, tmp_path) == "1 7 A 2 text"


@pytest.mark.parametrize(
    ("arch", "ocp", "fnuz"),
    [("gfx90a", 1, 1), ("gfx942", 0, 1), ("gfx950", 1, 0), ("gfx1201", 1, 0)],
)
def test_the_fp8_macros_are_hips(arch, ocp, fnuz):
    source = "#include <hip/hip_fp8.h>\nHIP_FP8_TYPE_OCP HIP_FP8_TYPE_FNUZ"
    for side, wanted in [(DEVICE_ONLY, [ocp, fnuz]), ("--offload-host-only", [1, 1])]:
        read = run(*configured(arch, "hip"), side, "-E", "-P", "-", input=source)
        assert list(map(int, read.split()[-2:])) == wanted
