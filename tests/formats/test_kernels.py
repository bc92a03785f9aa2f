"""The vendors' names against CUDA's own code; and blocks, 128-bit integers and shuffles."""

import pytest

from ..harness import routes, vendors
from ..harness.syntax import COMPAT, accepted
from ..harness.targets import machine
from ..harness.tools import IN_FULL, INCLUDE, attempt, clang, complaint
from . import cases

HOST, GCC = routes.Host("names", ("-O1",)), routes.Host("names-gcc", ("-O0",), compiler="gcc")
DEVICES = [routes.Spirv("names", ("-O2",)), routes.Amdgcn("names", ("-O1",), arch="gfx1201")]


def on_each(found):
    return pytest.mark.parametrize("route", found, ids=lambda route: route.id)


def expect(case, route, work):
    pairs = zip(case.printer(route, work).run().split(), case.lines, strict=True)
    assert sorted({n // 2 for n, (got, wanted) in enumerate(pairs) if got != wanted}) == []


@on_each([GCC, *DEVICES * IN_FULL])
def test_cudas_names_give_what_cudas_own_give(route, work):
    expect(cases.vendor_names(cases.CUDA_NAMES, work), route, work)


@on_each([DEVICES[1]])
def test_hips_names_give_what_cudas_own_give(route, work):
    expect(cases.vendor_names(cases.HIP_NAMES, work), route, work)


@on_each([HOST, *DEVICES])
def test_blocks_and_wide_integers(route, work):
    expect(cases.blocks(), route, work)
    expect(cases.wide_integers(), route, work)


@on_each([*DEVICES, routes.Launched("names-launched", ("-O1",))])
def test_shuffles_and_reductions(route, work):
    expect(cases.shuffles(), route, work)
    expect(cases.reductions(), route, work)


@on_each([HOST, *DEVICES])
def test_packed_atomics_lose_no_update(route, work):
    expect(cases.packed_atomics(), route, work)


@on_each([HOST, routes.Host("names-cx16", ("-O1", "-mcx16"), compiler="gcc")])
def test_wide_atomics_lose_no_update_and_tear_no_value(route, work):
    expect(cases.wide_atomics(4), route, work)


@pytest.mark.parametrize(
    ("target", "said"), [("nvptx", "need_sm_90"), ("amdgcn", "unsupported on amdgcn")]
)
def test_a_wide_atomic_is_a_compile_error_without_the_instruction(target, said):
    source = """#include <devmint/int128.h>
        void f(DVM_GENERIC dvm_u128 *p) {
          dvm_atomic_exch_explicit_u128(p, p[1], DVM_ORDER_RELAXED, DVM_SCOPE_DEVICE); }"""
    command = [clang(), *machine(target), INCLUDE, "-O1", "-S", "-xc", "-", "-o", "-"]
    assert said in complaint(attempt(*command, input=source))


def test_classes_and_the_compilers_wide_integers_in_cpp(tmp_path):
    source = f"""{COMPAT}#include <devmint/format/e4m3.h>
        #include <hip/hip_fp8.h>
        int main() {{
          dvm::e4m3 x(17), y(1000.0, DVM_ROUNDING_RN, true);  // 17 is a tie between 16 and 18
          x += dvm::e4m3(2.1F);
          const float fnuz = __hip_fp8_e4m3_fnuz(300.0F), other = __hip_fp8_e5m2_fnuz(-0.0);
          __int128 cell = -((__int128)1 << 100), old = atomicExch(&cell, 5);
          return !(float(x) == 18 && int(y) == 448 && x < y && -x != x && dvm_isfinite_e4m3(x) &&
              fnuz == 240 && other == 0 && __hip_cvt_float_to_fp8(1, __HIP_NOSAT, __HIP_E4M3_FNUZ) == 64 &&
              min(old, cell) == old && max((__uint128_t)old, (__uint128_t)cell) > 5 &&
              atomicCAS(&cell, 5, old) == 5 && __shfl_sync(~0U, cell, 0) == old);
        }}"""
    accepted(tmp_path, source, "-xc++", "-std=c++14", *cases.REDIRECTS)
    built = attempt(
        "g++", INCLUDE, *cases.REDIRECTS, "-xc++", tmp_path / "t.c", "-o", tmp_path / "t"
    )
    assert built.returncode == 0, built.stderr
    assert attempt(tmp_path / "t").returncode == 0


@pytest.mark.parametrize(
    ("vendor", "own", "theirs"),
    [
        ("clang-hip", "", "__hip_fp8_e4m3_fnuz"),
        pytest.param("nvcc", "#include <cuda_fp8.h>\n", "__hip_fp8_e5m2", marks=pytest.mark.slow),
    ],
)
def test_fill_h_gives_the_formats_that_a_vendor_lacks(vendor, own, theirs, tmp_path):
    compile_with, headers = vendors.VENDORS[vendor]
    source = f"""{headers}{own}#include <devmint/fill.h>
    __global__ void k(float *p, __half *h) {{ *p = float({theirs}(p[1])) + float({theirs}(*h)); }}"""
    succeeded, said, _ = compile_with(tmp_path, source, "-DDEVMINT_FILL_FORMATS")
    assert succeeded, said
