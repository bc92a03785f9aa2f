"""Instructions from Intel's GPU compiler, for CUDA's functions against OpenCL C's builtins."""

from statistics import geometric_mean

from ..harness.tools import devmint, need, run

DEVICE = "pvc"
_MATH = """sin cos tan exp exp2 log log2 log1p expm1 tanh atan erf cbrt sqrt rsqrt ceil rint round
    fabs logb lgamma"""
_BINARY_MATH = "pow atan2 hypot fmod remainder fmin fmax fdim copysign nextafter"
# The type, the call in CUDA, and the same in OpenCL C.
CALLS = [
    *((kind, f"{name}(x)", "") for kind in ("float", "double") for name in _MATH.split()),
    *((kind, f"{name}(x, y)", "") for kind in ("float", "double") for name in _BINARY_MATH.split()),
    *((kind, call, "") for kind in ("float", "double", "int") for call in ("x + y", "x / y")),
    ("float", "__expf(x)", "native_exp(x)"),
    ("float", "__logf(x)", "native_log(x)"),
    ("float", "__sinf(x)", "native_sin(x)"),
    ("float", "__fdividef(x, y)", "native_divide(x, y)"),
    ("float", "__saturatef(x)", "clamp(x, 0.0f, 1.0f)"),
    ("float", "__float2int_rn(x)", "convert_int_sat_rte(x)"),
    ("float", "__half2float(__float2half(x))", "(float)(half)x"),
    ("float", "__shfl_xor_sync(~0U, x, 4)", "intel_sub_group_shuffle_xor(x, 4)"),
    ("float", "__shfl_sync(~0U, x, 0)", "sub_group_broadcast(x, 0)"),
    ("int", "min(x, y)", ""),
    ("int", "abs(x)", ""),
    ("int", "__clz(x)", "clz(x)"),
    ("int", "__popc(x)", "popcount(x)"),
    ("int", "__mulhi(x, y)", "mul_hi(x, y)"),
    ("int", "__mul24(x, y)", "mul24(x, y)"),
    ("int", "__hadd(x, y)", "hadd(x, y)"),
    ("int", "__funnelshift_l(x, x, y)", "rotate(x, y)"),
    ("int", "atomicAdd(p + 64, x)", "atomic_add(p + 64, x)"),
    ("int", "__any_sync(~0U, x)", "sub_group_any(x)"),
    ("int", "__reduce_add_sync(~0U, x)", "sub_group_reduce_add(x)"),
    ("int", "(__syncthreads(), x)", "(barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE), x)"),
]
_BODY = "void k{0}({3} {1} *p) {{ const unsigned i = {4}; const {1} x = p[i], y = p[i + 32]; p[i] = {2}; }}\n"


def _count(code):
    """An instruction has 16 bytes, or 8 if bit 29 is set. Zeros follow the last."""
    at = count = 0
    while any(code[at : at + 8]):
        at += 8 if code[at + 3] & 0x20 else 16
        count += 1
    return count


def _counts(folder, *source):
    run(
        need("ocloc"),
        "compile",
        *source,
        "-device",
        DEVICE,
        "-output_no_suffix",
        "-output",
        "k",
        cwd=folder,
    )
    run("ocloc", "disasm", "-file", "k", "-dump", "parts", cwd=folder)
    return [_count((folder / f"parts/k{n}_KernelHeap.dat").read_bytes()) for n in range(len(CALLS))]


def report(work):
    cuda, opencl = "#include <cuda_fp16.h>\n", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    for number, (kind, ours, theirs) in enumerate(CALLS):
        cuda += 'extern "C" __global__ ' + _BODY.format(number, kind, ours, "", "threadIdx.x")
        opencl += "__attribute__((intel_reqd_sub_group_size(32))) kernel "
        opencl += _BODY.format(number, kind, theirs or ours, "global", "get_local_id(0)")
    (work / "ours.cu").write_text(cuda)
    (work / "theirs.cl").write_text(opencl)
    made = devmint("spirv", work / "ours.cu", "--out", work / "ours.spv")
    assert made.returncode == 0, made.stderr
    ours = _counts(work, "-spirv_input", "-file", "ours.spv")
    theirs = _counts(work, "-file", "theirs.cl")
    ratios = [own / peer for own, peer in zip(ours, theirs, strict=True)]
    print(f"{DEVICE}: {len(CALLS)} kernels, geometric mean {geometric_mean(ratios):.2f}")
    for ratio, own, peer, (kind, call, _) in sorted(zip(ratios, ours, theirs, CALLS, strict=True)):
        print(f"  {kind:7}{call:32}{own:6} /{peer:6}  {ratio:.2f}")
