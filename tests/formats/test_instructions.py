"""The conversions are the hardware's where it has them, and vectorize on the host."""

import re

import pytest

from ..bench.formats import LANES, loops, unpacking_loops
from ..code.machine_code import sass_counts
from ..harness.targets import DEVICE_ONLY, machine, single_source
from ..harness.tools import INCLUDE, attempt, clang, need, run
from ..harness.vendors import cuda_folder
from .cases import REDIRECTS
from .references import DTYPES

SOURCES = {"float": "float", "float2": "float2", "halfraw": "__half_raw", "halfraw2": "__half2_raw"}
SOURCES |= {"bfloat16raw": "__nv_bfloat16_raw", "bfloat16raw2": "__nv_bfloat162_raw"}
FP8 = {"fp8": ["__NV_SATFINITE, __NV_E4M3", "__NV_SATFINITE, __NV_E5M2"]}
NARROWER = {"fp6": ["__NV_E3M2, cudaRoundNearest"], "fp4": ["__NV_E2M1, cudaRoundNearest"]}


def calls(formats):
    """(function, the type of its input, its other arguments)."""
    for fp, choices in formats.items():
        for rest in choices:
            for word, kind in SOURCES.items():
                yield f"__nv_cvt_{word}_to_{fp}{'x2' * word.endswith('2')}", kind, rest
            form = re.search(r"__NV_E\w+", rest)[0]
            yield f"__nv_cvt_{fp}_to_halfraw", f"__nv_{fp}_storage_t", form
            yield f"__nv_cvt_{fp}x2_to_halfraw2", f"__nv_{fp}x2_storage_t", form


SCALES = [
    ("__nv_cvt_float_to_e8m0", "float", "__NV_SATFINITE, cudaRoundPosInf"),
    ("__nv_cvt_float2_to_e8m0x2", "float2", "__NV_NOSAT, cudaRoundZero"),
    ("__nv_cvt_bfloat162raw_to_e8m0x2", "__nv_bfloat162_raw", "__NV_SATFINITE, cudaRoundZero"),
]


@pytest.mark.parametrize(
    ("arch", "listed"),
    [("sm_89", [*calls(FP8)]), ("sm_100a", [*calls(FP8 | NARROWER), *SCALES])],
    ids=["sm_89", "sm_100a"],
)
def test_no_more_instructions_than_cudas(arch, listed, tmp_path):
    kernels = (
        f'extern "C" __global__ void k{n}({kind} *in, decltype({name}(*in, {rest})) *out) '
        f"{{ out[threadIdx.x] = {name}(in[threadIdx.x], {rest}); }}"
        for n, (name, kind, rest) in enumerate(listed)
    )
    source = tmp_path / "k.cu"
    source.write_text("\n".join(["#include <cuda_fp4.h>", *kernels]))
    run(need("nvcc"), f"-arch={arch}", "-DNDEBUG", "-cubin", source, "-o", tmp_path / "theirs")
    ours = [*single_source("nvptx", arch, 87), DEVICE_ONLY, INCLUDE, *REDIRECTS, "-O2", "-S"]
    run(clang(), *ours, source, "-o", tmp_path / "k.ptx")
    run(cuda_folder() / "bin/ptxas", f"-arch={arch}", tmp_path / "k.ptx", "-o", tmp_path / "ours")
    own, peer = (sass_counts((tmp_path / name).read_bytes()) for name in ("ours", "theirs"))
    counts = [(call, own[f"k{n}"], peer[f"k{n}"]) for n, call in enumerate(listed)]
    assert [row for row in counts if row[1] > row[2]] == []


@pytest.mark.parametrize(
    ("arch", "name", "narrowing", "widening"),
    [
        ("gfx942", "e4m3fnuz", "v_cvt_pk_fp8_f32", "v_cvt_pk_f32_fp8"),
        ("gfx1201", "e5m2", "v_cvt_pk_bf8_f32", "v_cvt_pk_f32_bf8"),
        ("gfx950", "e2m1", "v_cvt_scalef32_pk_fp4_f32", "v_cvt_scalef32_pk_f32_fp4"),
        ("gfx942", "e4m3", None, None),
    ],
)
def test_amd_converts_in_hardware_the_formats_that_it_has(arch, name, narrowing, widening):
    source = f"""#include <devmint/format/{name}.h>
        dvm_{name}x2 to(dvm_float2 x) {{ return dvm_convert_float2_to_{name}x2(x, 0, 1); }}
        dvm_float2 from(dvm_{name}x2 x) {{ return dvm_{name}x2_to_float2(x); }}"""
    assembly = run(
        clang(), *machine("amdgcn", arch), INCLUDE, "-O2", "-S", "-xc", "-", "-o", "-", input=source
    )
    found = re.findall(r"v_cvt\w*(?:[fb][pf]8|fp4)(?:_f32)?", assembly)
    assert found == list(filter(None, (narrowing, widening)))


def test_loops_vectorize_on_the_host(tmp_path):
    command = [
        clang(),
        INCLUDE,
        "-O2",
        "-Rpass=loop-vectorize",
        "-c",
        "-xc",
        "-",
        "-o",
        tmp_path / "o",
    ]
    result = attempt(*command, input=loops())
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("remark: vectorized loop") == 2 * len(DTYPES)


def test_unpacking_vectorizes_on_the_host():
    command = [clang(), INCLUDE, "--target=x86_64-linux-gnu", "-O2", "-S", "-xc", "-", "-o", "-"]
    functions = re.split(
        r"^\w+_to_b?f16:", run(*command, input=unpacking_loops()), flags=re.MULTILINE
    )
    assert len(functions[1:]) == 2 * len(LANES)
    assert all("cvtsi2ss" not in each and "%xmm" in each for each in functions[1:])


def kernel_on_packs(arch, statement):
    target = "nvptx" if arch.startswith("sm_") else "amdgcn"
    ptx = ["--cuda-feature=+ptx81"] * (target == "nvptx")
    source = f"""#include <devmint/formats.h>
        void k(DVM_GENERIC dvm_f16x8 *h, DVM_GENERIC dvm_bf16x8 *b, dvm_i4x8 q, DVM_GENERIC int *n) {{ {statement}; }}"""
    return run(
        clang(),
        *machine(target, arch),
        *ptx,
        INCLUDE,
        "-O2",
        "-S",
        "-xc",
        "-",
        "-o",
        "-",
        input=source,
    )


@pytest.mark.parametrize(
    ("arch", "statement", "pattern", "count"),
    [
        ("sm_90", "*h = dvm_i4x8_to_f16x8(q)", r"lop3|prmt|sub\.rn\.f16x2", 12),
        ("sm_90", "*b = dvm_i4x8_to_bf16x8(q)", r"cvt\.r", 0),
        ("sm_90", "*h = dvm_neg_f16x8(h[1])", r"\b(ld|st)\.(?!param)", 2),
        ("sm_90", "*h = dvm_fma_f16x8(h[1], h[2], h[3])", r"fma\.rn\.f16x2", 4),
        ("sm_90", "dvm_atomic_add_bf16x8(b, b[1])", r"atom\S*v4\.bf16x2", 1),
        ("sm_80", "*n = dvm_dot_i4x8(q, q, *n, 0)", "dp4a", 2),
        ("gfx942", "*n = dvm_dot_i4x8(q, q, *n, 0)", "v_dot8", 1),
        ("gfx1100", "*n = dvm_dot_i4x8(q, q, *n, 1)", "v_dot8", 1),
        ("gfx942", "*h = dvm_i4x8_to_f16x8(q)", "v_pk_add_f16", 4),
        ("gfx942", "*h = h[1]", r"flat_(load|store)", 2),
    ],
)
def test_packed_forms_use_the_hardware(arch, statement, pattern, count):
    assert len(re.findall(pattern, kernel_on_packs(arch, statement))) == count
