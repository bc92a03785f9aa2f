"""The tuned paths are really taken: the instruction is in the ISA, the PTX or the SPIR-V."""

import re

import pytest

from ..harness import vendors
from ..harness.assembly import assembly
from ..harness.tools import INCLUDE, clang, need, run

LOOP = r"cmpswap|cmpst|\.cas\.|CompareExchange"
HOW = pytest.mark.parametrize("linked", [False, True], ids=["headers", "bitcode"])

# architecture, type, call, what must be there, what must not
BOTH_WAYS = [
    # Founding case 4
    ("gfx803", "f16", "dvm_ceil(a)", r"v_ceil_f16", r"v_ceil_f32"),
    ("gfx803", "f16x2", "dvm_ceil(a)", r"(?s)v_ceil_f16.*v_ceil_f16", r"v_ceil_f32"),
    ("gfx700", "f16", "dvm_ceil(a)", r"v_ceil_f32", r"v_ceil_f16"),
    ("gfx700", "f16x2", "dvm_ceil(a)", r"(?s)v_ceil_f32.*v_ceil_f32", r"v_ceil_f16"),
    ("sm_75", "f16", "dvm_ceil(a)", r"cvt\.rpi\.f16\.f16", r"f32"),
    ("spirv64", "f16x2", "dvm_ceil(a)", r"OpExtInst %v2half %\w+ ceil", r"OpFConvert"),
    # Rounding and scaling
    ("gfx90a", "f64", "dvm_rint(a)", r"v_rndne_f64", r"v_trunc"),
    ("gfx90a", "f32", "dvm_scalbln(a, (int)b)", r"v_ldexp_f32", r"s_cbranch"),
    ("sm_75", "f64", "dvm_floor(a)", r"cvt\.rmi\.f64\.f64", r"\bbra\b"),
    ("sm_75", "f32", "(float)dvm_llrint(a)", r"cvt\.rni\.s64\.f32", r"setp"),
    ("spirv64", "f64", "dvm_round(a)", r"OpExtInst %double %\w+ round", r"OpBranch"),
    # min and max
    ("gfx90a", "u32", "dvm_min(a, b)", r"v_min_u32", r"v_cmp"),
    ("gfx90a", "f16x2", "dvm_min(a, b)", r"v_pk_min_f16", r"v_cmp"),
    ("gfx90a", "f64", "dvm_max(a, b)", r"v_max_f64", r"v_cmp"),
    ("sm_75", "f32", "dvm_min(a, b)", r"min\.f32", r"setp"),
    ("sm_75", "i64", "dvm_max(a, b)", r"max\.s64", r"setp"),
    ("spirv64", "u32", "dvm_max(a, b)", r"u_max", r"s_max"),
    # Integers, packed words, conversions and rounded arithmetic
    ("sm_75", "u32", "dvm_reverse_bits_u32(a)", r"brev\.b32", r"xor"),
    ("sm_75", "u32", "dvm_funnel_lc_u32(a, b, a)", r"shf\.l\.clamp", r"shl"),
    ("sm_75", "u32", "dvm_sad_i8x4(a, b)", r"vabsdiff4\.u32\.s32\.s32\.add", r"xor"),
    ("sm_75", "i32", "dvm_dp4a_i32(a, b, a)", r"dp4a\.s32\.s32", r"mul"),
    ("sm_75", "f64", "dvm_div_ru(a, b)", r"div\.rp\.f64", r"\bbra\b"),
    ("sm_75", "f32", "dvm_u64_to_f32_rd(dvm_f32_to_u64_ru(a))", r"cvt\.rm\.f32\.u64", r"setp"),
    ("sm_75", "f16x2", "dvm_fma_sat_f16x2(a, b, a)", r"fma\.rn\.sat\.f16x2", r"f32"),
    (
        "gfx90a",
        "u32",
        "(dvm_u32)dvm_popcount_u32(dvm_mulhi_u32(a, b))",
        r"(?s)v_mul_hi_u32.*v_bcnt",
        r"v_and",
    ),
    ("gfx90a", "i32", "dvm_mul24_i32(a, b)", r"v_mul_i32_i24", r"v_mul_lo"),
    ("spirv64", "i64", "dvm_mulhi_i64(a, b)", r"s_mul_hi", r"OpIMul"),
    ("sm_75", "u32", "dvm_max_i8x4(a, b)", r"(?s)lop3.*prmt", r"setp"),
    ("sm_75", "f16x2", "dvm_both_lt_f16x2(a, b) ? a : b", r"setp\.lt\.f16x2", r"f32"),
    ("gfx90a", "u32", "dvm_add_sat_i16x2(a, b)", r"v_pk_add_i16 .* clamp", r"v_xor"),
    ("gfx90a", "u32", "dvm_sub_u16x2(a, b)", r"v_pk_sub_[iu]16", r"v_xor|mul"),
    ("gfx90a", "u32", "dvm_min_u16x2(a, b)", r"v_pk_min_u16", r"v_xor"),
    ("gfx90a", "u32", "dvm_sad_u32(a, b, a)", r"v_sad_u32", r"v_cmp"),
    ("gfx90a", "f32", "dvm_u32_as_f32(dvm_f32_to_u32_ru(a))", r"v_cvt_u32_f32", r"v_cmp"),
    ("gfx90a", "f16", "dvm_leu_f16(a, b) ? a : b", r"v_cmp_(ngt|gt)_f16", r"f32"),
    ("spirv64", "u32", "dvm_sub_sat_i8x4(a, b)", r"%v4uchar %\w+ s_sub_sat", r"OpBitwise"),
    ("spirv64", "u32", "dvm_absdiff_u16x2(a, b)", r"%v2ushort %\w+ u_abs_diff", r"OpBitwise"),
    ("spirv64", "f32", "(float)dvm_f32_to_i32_rz(a)", r"SaturatedConversion", r"OpSelect"),
    ("spirv64", "f64", "dvm_f64_to_f32_rd(a)", r"FPRoundingMode RTN", r"OpSelect"),
    ("spirv64", "f16x2", "dvm_fma(a, b, a)", r"%v2half %\w+ fma", r"OpFConvert"),
    ("spirv64", "f64", "dvm_sqrt_rn(dvm_div_rn(a, b))", r"(?s)OpFDiv.* sqrt", r"OpBranch"),
    ("spirv64", "u32", "dvm_sub_u8x4(a, b)", r"OpISub %v4uchar", r"OpBitwise"),
    ("spirv64", "i32", "dvm_mul24_i32(a, b)", r"s_mul24", r"OpIMul"),
    ("spirv64", "f16", "dvm_leu_f16(a, b) ? a : b", r"OpF(Unord|Ord)\w+Than", r"OpFConvert"),
    ("spirv64", "f64", "dvm_isinf(a) ? a : b", r"OpIsInf", r"OpBitwise"),
    ("spirv64", "f32", "dvm_fmod(a, b)", r"OpExtInst %float %\w+ fmod", r"OpBranch"),
    ("spirv64", "f64", "dvm_modf(a, p + 1)", r"OpExtInst %double %\w+ modf", r"trunc"),
    # A product is never fused into the sum after it
    (
        "gfx90a",
        "f32",
        "dvm_add_rn(dvm_mul_rn(a, b), a)",
        r"(?s)v_mul_f32.*v_add_f32",
        r"v_fma|v_ma[cd]_f",
    ),
    ("gfx90a", "f16x2", "dvm_add(dvm_mul(a, b), a)", r"(?s)v_pk_mul_f16.*v_pk_add_f16", r"fma"),
    # Math on small floats
    ("gfx90a", "f16", "dvm_exp2(a)", r"v_exp_f16", r"f32"),
    ("sm_75", "f16", "dvm_sin(a)", r"fma\.rn\.f32", r"\bbra\b"),
    # Warps, barriers and memory
    ("sm_75", "f32", "dvm_shuffle_xor(DVM_FULL_MASK, a, 1, 32)", r"shfl\.sync\.bfly", r"laneid"),
    (
        "gfx90a",
        "f32",
        "dvm_shuffle_down(DVM_FULL_MASK, a, (dvm_u32)b, 64)",
        r"ds_bpermute",
        r"ds_swizzle",
    ),
    ("spirv64", "u32", "dvm_reduce_max(DVM_FULL_MASK, a)", r"OpGroupUMax", r"SMax"),
    ("sm_75", "f32", "dvm_load_nc_f32(p + 4)", r"ld\.global\.nc", r"ld\.global\.c"),
    ("gfx942", "f32", "dvm_load_cs_f32(p + 4)", r"global_load_dword .* nt", r"flat_load"),
    ("gfx90a", "u64", "dvm_clock() + dvm_wall_clock()", r"(?s)s_memtime.*s_memrealtime", r"getreg"),
    ("gfx90a", "u64", "dvm_is_shared((DVM_GENERIC void *)a)", r"src_shared_base", r"private_base"),
    ("gfx90a", "i32", "(dvm_barrier(), dvm_fence_device(), a)", r"s_barrier", r"ds_add"),
    ("spirv64", "i32", "(dvm_fence_block(), a)", r"OpMemoryBarrier %uint_2 %uint_784", r"Control"),
    # The signedness of atomics, and one instruction of the right width
    ("spirv64", "u32", "dvm_atomic_max(p, a)", r"OpAtomicUMax %uint", r"SMax|" + LOOP),
    ("spirv64", "u64", "dvm_atomic_min(p, a)", r"OpAtomicUMin %ulong", r"SMin|" + LOOP),
    ("spirv64", "i64", "dvm_atomic_min(p, a)", r"OpAtomicSMin %ulong", r"UMin|" + LOOP),
    ("gfx90a", "u32", "dvm_atomic_max(p, a)", r"global_atomic_umax ", r"smax|" + LOOP),
    ("gfx90a", "u64", "dvm_atomic_min(p, a)", r"global_atomic_umin_x2", r"smin|" + LOOP),
    ("gfx90a", "i64", "dvm_atomic_max(p, a)", r"global_atomic_smax_x2", r"umax|" + LOOP),
    ("gfx90a", "u64", "dvm_atomic_inc(p, a)", r"global_atomic_inc_x2", LOOP),
    ("sm_75", "u32", "dvm_atomic_min(p, a)", r"atom\.global\.min\.u32", r"min\.s32|" + LOOP),
    ("sm_75", "u64", "dvm_atomic_max_system(p, a)", r"atom\.relaxed\.sys\.global\.max\.u64", LOOP),
    ("sm_75", "i64", "dvm_atomic_max(p, a)", r"atom\.global\.max\.s64", r"max\.u64|" + LOOP),
    ("sm_75", "i64", "dvm_atomic_sub(p, a)", r"atom\.global\.add\.u64", LOOP),
    ("sm_75", "i32", "dvm_atomic_dec(p, a)", r"atom\.relaxed\.gpu\.dec\.u32", LOOP),
    (
        "sm_75",
        "u16",
        "dvm_atomic_cas(p, a, b)",
        r"atom\.relaxed\.gpu\.global\.cas\.b16",
        r"\bbra\b",
    ),
    # Narrow atomics go through their word
    (
        "spirv64",
        "u8",
        "dvm_atomic_add(p, a)",
        r"OpAtomicCompareExchange %uint",
        r"OpAtomic\w+ %uchar",
    ),
    ("spirv64", "i16", "dvm_atomic_or(p, a)", r"OpAtomicOr %uint", LOOP),
    # Float atomics
    ("gfx90a", "f64", "dvm_atomic_max(p, a)", r"_atomic_max_f64", LOOP),
    ("gfx942", "f64", "dvm_atomic_min(p, a)", r"_atomic_min_f64", LOOP),
    ("gfx700", "f64", "dvm_atomic_max(p, a)", r"flat_atomic_fmax_x2", LOOP),
    ("gfx1100", "f32", "dvm_atomic_max(p, a)", r"_atomic_max_f32", LOOP),
    ("gfx942", "f32", "dvm_atomic_add(p, a)", r"global_atomic_add_f32", LOOP),
    (
        "sm_75",
        "f16x2",
        "dvm_atomic_add(p, a)",
        r"atom\.relaxed\.gpu\.global\.add\.noftz\.f16x2",
        LOOP,
    ),
    ("sm_75", "f64", "dvm_atomic_add(p, a)", r"atom\.global\.add\.f64", LOOP),
    ("sm_75", "f64", "dvm_atomic_max(p, a)", r"(?s)match\.all\.sync.*max\.s64", r"\.sys"),
    ("sm_75", "f32", "dvm_atomic_min(p, a)", r"atom\.global\.max\.u32", r"\.sys"),
    # What is right on fine-grained memory by default, and what is fast on request
    ("gfx90a", "f32", "dvm_atomic_add(p, a)", LOOP, r"atomic_add_f32"),
    ("gfx90a", "f64", "dvm_atomic_max_system(p, a)", LOOP, r"atomic_max_f64"),
    ("gfx90a", "f32", "dvm_atomic_add_unsafe(p, a)", r"global_atomic_add_f32", LOOP),
]
FLOAT_ATOMICS = "-DDEVMINT_SPIRV_FLOAT_ATOMICS"
ROW_BY_DPP = r"(?s)quad_perm:\[1,0,3,2].*quad_perm:\[2,3,0,1].*row_half_mirror.*row_mirror"
PTX_87 = "--cuda-feature=+ptx87"
# Baseline bitcode cannot know the architecture, so these are for the headers.
HEADERS_ONLY = [
    # The baseline bitcode also has a loop, for the chips that permute only half of 64 lanes.
    (
        "gfx90a",
        "f32",
        "dvm_shuffle_down(DVM_FULL_MASK, a, 1, 64)",
        r"_dpp .*wave_shl:1",
        r"\bds_",
        [],
    ),
    ("sm_80", "f16x2", "dvm_max(a, b)", r"max\.f16x2", r"setp", ()),
    ("sm_80", "f32", "dvm_minimum(a, b)", r"min\.NaN\.f32", r"setp", ()),
    ("sm_90", "u32", "dvm_max3_relu_i16x2(a, b, 1)", r"max\.relu\.s16x2", r"lop3", (PTX_87,)),
    ("sm_90", "u32", "dvm_max3_relu_i16x2(a, b, 1)", r"lop3", r"16x2", ("--cuda-feature=+ptx78",)),
    ("sm_80", "bf16x2", "dvm_add(a, b)", r"fma\.rn\.bf16x2", r"add\.rn", ()),
    ("gfx90a", "i32", "dvm_dp4a_i32(a, b, a)", r"v_dot4c?_i32_i8", r"v_mul", ()),
    ("gfx1100", "i32", "dvm_dp4a_i32(a, b, a)", r"v_dot4_i32_iu8", r"v_mul", ()),
    ("gfx1100", "i32", "dvm_dot8_i32(a, b, a, 1)", r"v_dot8_i32_iu4 .* clamp", r"v_mul", ()),
    ("gfx90a", "f16", "dvm_i16_as_f16(dvm_f16_to_i16_rz(a))", r"v_cvt_i16_f16", r"f32", ()),
    ("gfx90a", "u32", "dvm_reduce_add(DVM_FULL_MASK, a)", ROW_BY_DPP, r"v_mov_b32_dpp", ()),
    ("gfx1100", "i32", "dvm_reduce_min(DVM_FULL_MASK, a)", ROW_BY_DPP, r"v_mov_b32_dpp", ()),
    ("gfx90a", "u32", "dvm_sad_u8x4(a, b)", r"v_sad_u8", r"v_xor", ()),
    ("gfx90a", "u32", "dvm_avg_u8x4(a, b)", r"v_lerp_u8", r"v_xor", ()),
    ("gfx90a", "u32", "dvm_byte_perm_u32(a, b, a)", r"v_perm_b32", r"_b64", ()),
    ("gfx1201", "f32", "dvm_maximum(a, b)", r"v_maximum_f32", r"v_cmp", ()),
    ("gfx90a", "f64", "dvm_atomic_max(p, a)", r"global_atomic_max_f64", r"flat_atomic", ()),
    ("gfx90a", "f32", "dvm_atomic_max(p, a)", r"global_atomic_smax ", r"v_max_f32", ()),
    ("gfx942", "f16x2", "dvm_atomic_add(p, a)", r"_atomic_pk_add_f16", LOOP, ()),
    ("spirv64", "f64", "dvm_atomic_max(p, a)", r"OpAtomicFMaxEXT %double", LOOP, (FLOAT_ATOMICS,)),
    ("spirv64", "f32", "dvm_atomic_sub(p, a)", r"OpAtomicFAddEXT %float", LOOP, (FLOAT_ATOMICS,)),
    (
        "spirv64",
        "f16x2",
        "dvm_ceil(a)",
        r"OpExtInst %float %\w+ ceil",
        r"Float16",
        ("-DDEVMINT_SPIRV_NO_FP16",),
    ),
]


def expect(text, present, absent):
    assert re.search(present, text), text
    assert not re.search(absent, text), text
    assert not re.search(r"OpFunctionCall|s_swappc|\bcall\b", text), "it was not inlined"


@HOW
@pytest.mark.parametrize(("arch", "kind", "call", "present", "absent"), BOTH_WAYS)
def test_instruction(arch, kind, call, present, absent, linked, tmp_path):
    expect(assembly(arch, kind, call, tmp_path, linked=linked), present, absent)


@pytest.mark.parametrize(("arch", "kind", "call", "present", "absent", "flags"), HEADERS_ONLY)
def test_instruction_for_the_architecture(arch, kind, call, present, absent, flags, tmp_path):
    expect(assembly(arch, kind, call, tmp_path, *flags), present, absent)


def test_a_pair_stays_in_one_register_around_a_loop(tmp_path):
    loop = "({ dvm_f16x2 sum = a; for (int i = 0; i < b.x.bits; i++) sum = dvm_fma(sum, p[i], sum); sum; })"
    expect(assembly("sm_75", "f16x2", loop, tmp_path), r"fma\.rn\.f16x2", r"(?s)\bor\.b32.*fma")


@pytest.mark.parametrize("kind", ["f32", "f64"])
def test_amdgcn_divides_as_the_backend_does_under_any_flags(kind, tmp_path):
    def arithmetic(call, *flags):
        text = assembly("gfx90a", kind, call, tmp_path, *flags)
        return sorted(re.findall(rf"v_(\w+?)c?_{kind}", text))

    assert arithmetic("dvm_div_rn(a, b)", "-ffast-math") == arithmetic("a / b")


@pytest.mark.parametrize(
    ("flags", "call", "present"),
    [
        (["-march=x86-64-v3"], "dvm_floor_f32(x)", "vroundss"),
        (["-march=x86-64-v3"], "dvm_f16_to_f32(h)", "vcvtph2ps"),
        ([], "(float)dvm_atomic_add_u8((dvm_u8 *)p, 3)", r"lock\s+xaddb"),
        (["--target=aarch64-linux-gnu"], "dvm_round_f32(x)", "frinta"),
        (
            ["--target=aarch64-linux-gnu", "-march=armv8.1-a"],
            "(float)dvm_atomic_max_u32(p, 3)",
            "ldumax",
        ),
    ],
)
def test_host_instruction(flags, call, present):
    source = f"#include <devmint/devmint.h>\nfloat f(float x, dvm_f16 h, dvm_u32 *p) {{ return {call}; }}"
    base = [clang(), INCLUDE, "--target=x86_64-linux-gnu", "-O2", "-S", "-xc", "-", "-o", "-"]
    assert re.search(present, run(*base, *flags, input=source))


ORDERS = ["RELAXED", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"]
SCOPES = ["BLOCK", "DEVICE", "SYSTEM"]
EVERY_PAIR = [(order, scope) for order in ORDERS for scope in SCOPES]


def every_order_and_scope(function, arguments):
    calls = [
        f"dvm_atomic_{function}_explicit({arguments}, DVM_ORDER_{o}, DVM_SCOPE_{s})"
        for o, s in EVERY_PAIR
    ]
    return f"({', '.join(calls)})"


@pytest.fixture(params=["headers", "bitcode", "clang-19"])
def way(request):
    if request.param == "clang-19":
        return {"compiler": need("clang-19")}
    return {"linked": request.param == "bitcode"}


FUNCTIONS = pytest.mark.parametrize(
    ("function", "arguments"), [("add", "p, a"), ("cas", "p, a, b")]
)


def fences_and_atoms(ptx):
    return " ".join(re.findall(r"^\s*((?:fence|atom)\..*;)", ptx, re.M))


@FUNCTIONS
def test_order_and_scope_are_in_the_ptx(function, arguments, way, tmp_path):
    calls = every_order_and_scope(function, arguments)
    text = fences_and_atoms(assembly("sm_75", "u32", calls, tmp_path, **way))
    found = re.findall(rf"(fence\.sc\.\w+; )?atom((?:\.\w+)*?)(?:\.global)?\.{function}\b", text)
    scopes = {"BLOCK": "cta", "DEVICE": "gpu", "SYSTEM": "sys"}
    wanted = [
        (f"fence.sc.{scopes[s]}; ", f".acq_rel.{scopes[s]}")
        if o == "SEQ_CST"
        else ("", f".{o.lower()}.{scopes[s]}")
        for o, s in EVERY_PAIR
    ]
    # PTX defines a bare atom as relaxed at the GPU's scope.
    assert [(fence, how or ".relaxed.gpu") for fence, how in found] == wanted


@pytest.mark.parametrize(
    ("order", "scope", "wanted"),
    [
        ("(dvm_order)__ATOMIC_CONSUME", "DVM_SCOPE_DEVICE", "gpu"),
        ("(dvm_order)6", "DVM_SCOPE_SYSTEM", "sys"),
        ("DVM_ORDER_SEQ_CST", "(dvm_scope)3", "sys"),
    ],
)
def test_an_unknown_order_or_scope_is_the_strongest_in_the_ptx(order, scope, wanted, tmp_path):
    text = assembly("sm_75", "u32", f"dvm_atomic_add_explicit(p, a, {order}, {scope})", tmp_path)
    assert f"fence.sc.{wanted}; atom.acq_rel.{wanted}.add" in fences_and_atoms(text)


def test_nvcc_leaves_no_atom_on_a_null_address(tmp_path):
    source = """#include <devmint/atomic.h>
    __global__ void k(dvm_f32 *p, dvm_order order, dvm_scope scope) {
      p[1] = dvm_atomic_add_explicit(p, p[2], order, scope);
    }"""
    succeeded, said, text = vendors.nvcc(tmp_path, source)
    assert succeeded, said
    addresses = set(re.findall(r"atom\..*\[(%rd\d+)\]", text))
    assert addresses
    assert addresses.isdisjoint(re.findall(r"mov\.u64\s+(%rd\d+), 0;", text))


@FUNCTIONS
def test_order_and_scope_are_in_the_spirv(function, arguments, way, tmp_path):
    text = assembly("spirv64", "u32", every_order_and_scope(function, arguments), tmp_path, **way)
    constants = {
        name: int(value or 0)
        for name, value in re.findall(r"(%\w+) = OpConstant(?:Null)? %uint ?(\d*)", text)
    }
    found = [
        (constants[s], constants[o])
        for s, o in re.findall(r"OpAtomic\w+ %uint %\w+ (%\w+) (%\w+)", text)
    ]
    scopes = {"BLOCK": 2, "DEVICE": 1, "SYSTEM": 0}
    orders = {"RELAXED": 0, "ACQUIRE": 0x302, "RELEASE": 0x304, "ACQ_REL": 0x308, "SEQ_CST": 0x310}
    assert found == [(scopes[s], orders[o]) for o, s in EVERY_PAIR]


@pytest.mark.parametrize(
    ("function", "arguments"), [("add", "p, a"), ("inc", "p, a"), ("cas", "p, a, b")]
)
def test_order_and_scope_are_in_the_amdgcn_ir(function, arguments, way, tmp_path):
    text = assembly(
        "gfx90a", "u32", every_order_and_scope(function, arguments), tmp_path, "-emit-llvm", **way
    )
    found = re.findall(
        r'(?:atomicrmw|cmpxchg) .*?(?:syncscope\("(workgroup|agent|)-?(?:one-as)?"\) )?(monotonic|acquire|release|acq_rel|seq_cst)',
        text,
    )
    scopes = {"BLOCK": "workgroup", "DEVICE": "agent", "SYSTEM": ""}
    assert found == [(scopes[s], o.lower().replace("relaxed", "monotonic")) for o, s in EVERY_PAIR]
