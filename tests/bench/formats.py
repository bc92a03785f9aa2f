"""The conversions of number formats, against CUDA's and against ml_dtypes."""

import ctypes
import timeit

import numpy as np

from ..formats.gpu import beside_cuda
from ..formats.references import DTYPES, INTEGERS, SMALLS
from ..harness.routes import V3
from ..harness.tools import INCLUDE, ROOT, clang, run
from ..harness.vendors import cuda_folder

HERE = ROOT / "tests/bench"
COUNT = 2**14
LOOPS = """
void to_{0}(const float *restrict from, dvm_{0} *restrict to) {{
  for (int i = 0; i < {1}; i++) to[i] = dvm_f32_to_{0}(from[i]);
}}
void from_{0}(const dvm_{0} *restrict from, float *restrict to) {{
  for (int i = 0; i < {1}; i++) to[i] = dvm_{0}_to_f32(from[i]);
}}
"""
UNPACKING = """
void {0}_to_{1}(const dvm_{0}x8 *restrict from, dvm_{1}x8 *restrict to) {{
  for (int i = 0; i < {2}; i++) to[i] = dvm_{0}x8_to_{1}x8(from[i]);
}}
"""
LANES = {
    "i4": INTEGERS["i4"],
    "u4": INTEGERS["u4"],
    "e2m1": DTYPES["e2m1"],
    "i8": np.int8,
    "u8": np.uint8,
}


def loops():
    return "#include <devmint/formats.h>\n" + "".join(LOOPS.format(n, COUNT) for n in DTYPES)


def on_gpu(work):
    converting = [beside_cuda(work, HERE / "formats_gpu.cu", arch) for arch in (80, 90)]
    return [*converting, beside_cuda(work, HERE / "unpack_gpu.cu", 90)]


def unpacking_loops():
    loops = (UNPACKING.format(lane, small, COUNT // 8) for lane in LANES for small in SMALLS)
    return "#include <devmint/formats.h>\n" + "".join(loops)


def _ratio(loop, given, made):
    pointers = [ctypes.c_void_p(array.ctypes.data) for array in (given, made)]
    both = (lambda: loop(*pointers), lambda: np.copyto(made, given, casting="unsafe"))
    ours, theirs = (min(timeit.repeat(call, number=5, repeat=40)) for call in both)
    return ours / theirs


def _against_ml_dtypes(work, flags):
    file = work / f"loops{len(flags)}.so"
    run(
        clang(),
        "-O2",
        *flags,
        INCLUDE,
        "-shared",
        "-fPIC",
        "-xc",
        "-",
        "-o",
        file,
        input=loops() + unpacking_loops(),
    )
    library = ctypes.CDLL(str(file))
    floats = np.abs(np.random.default_rng(1).normal(0, 2, COUNT)).astype(np.float32)
    for name, dtype in DTYPES.items():
        narrow = floats.astype(dtype)
        to = _ratio(library[f"to_{name}"], floats, narrow)
        back = _ratio(library[f"from_{name}"], narrow, floats.copy())
        print(f"{name:10} from float {to:5.2f}, to float {back:5.2f}")
    for name, dtype in LANES.items():
        given = floats.astype(dtype)
        ratios = (
            _ratio(library[f"{name}_to_{n}"], given, floats.astype(t)) for n, t in SMALLS.items()
        )
        print("{:10} to half {:5.2f}, to bfloat16 {:5.2f}".format(f"{name}x8", *ratios))


def report(work):
    cuda = ["--driver-mode=g++", "-isystem", cuda_folder() / "include", "-DNDEBUG", "-xc++"]
    for flags in dict.fromkeys([(), V3]):
        level = " ".join(["-O2", *flags])
        run(clang(), *cuda, HERE / "formats_host.cu", *level.split(), INCLUDE, "-o", work / "timed")
        print(f"\nFormats at {level}: devmint, CUDA's host code, and the ratio (goal 0.5)")
        print(f"{run(work / 'timed')}The time over that of ml_dtypes:")
        _against_ml_dtypes(work, flags)
