"""What differs between AMD's chips, in headers and in the bitcode that must serve them all."""

import re

import pytest

from ..harness import routes
from ..harness.api import api_rows, parameters
from ..harness.checker import expect_right
from ..harness.programs import Module
from ..harness.targets import PLAIN
from ..harness.tools import INCLUDE, attempt, bitcode, clang, link_flags, llvm, need, run

LINKED = link_flags(bitcode("amdgcn"))


def compiled(source, arch, *flags, by=None):
    command = [by or clang(), INCLUDE, *PLAIN["amdgcn"], f"-mcpu={arch}", "-O2", *flags]
    return run(
        *command, "-S", "-xc", "-", "-o", "-", input=f"#include <devmint/devmint.h>\n{source}"
    )


@pytest.mark.parametrize("compiler", ["clang-19", "clang-22"])
@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_system_scope_takes_only_what_pcie_carries(arch, compiler):
    rows = [r for r in api_rows() if re.fullmatch(r"dvm_atomic_\w+_system_\w+", r["name"])]
    source = ""
    for row in rows:
        pointer, *values = parameters(row)
        arguments = ", ".join(["p", *["p[1]"] * len(values)])
        source += f"void k_{row['name']}(DVM_GENERIC {pointer} p) {{ p[2] = {row['name']}({arguments}); }}\n"
    used = re.findall(r"(?:flat|global)_atomic_(\w+)", compiled(source, arch, by=need(compiler)))
    assert len(used) >= len(rows) > 100
    assert {re.sub(r"_(x2|[bu]32|[bu]64)$", "", name) for name in used} == {
        "add",
        "swap",
        "cmpswap",
    }


DIVIDE = "float k(float a, float b) { return dvm_div_rn_f32(a, b); }"


@pytest.mark.parametrize("linking", [[], LINKED], ids=["headers", "bitcode"])
@pytest.mark.parametrize(
    ("arch", "flags", "flushes"),
    [
        ("gfx803", [], True),
        ("gfx90a", [], False),
        ("gfx1100", ["-fdenormal-fp-math=preserve-sign"], True),
    ],
)
def test_division_switches_flushing_off_around_its_residuals(arch, flags, flushes, linking):
    text = compiled(DIVIDE, arch, *flags, *linking)
    steps = re.findall(r"\b(s_setreg|v_fma|v_div_fmas)", text)
    switch = ["s_setreg"] * flushes
    assert steps == [*switch, *["v_fma"] * 5, *switch, "v_div_fmas"]


def test_division_rounds_normal_quotients_while_flushing(work):
    module = Module("flushed-division", "tests/kernels/flushed_division.c")
    route = routes.Amdgcn("flushing", ("-O2",), arch="gfx803")
    expect_right(route, work, module, "once:normal_quotients_are_rounded_once")


@pytest.mark.parametrize(
    ("arch", "call", "instruction"),
    [
        ("gfx90a", "dvm_clock", "s_memtime"),
        ("gfx1100", "dvm_clock", "MSG_RTN_GET_REALTIME"),
        ("gfx1201", "dvm_clock", "SHADER_CYCLES_HI"),
        ("gfx700", "dvm_wall_clock", "s_memtime"),
    ],
)
def test_a_clock_has_64_bits(arch, call, instruction):
    text = compiled(f"dvm_u64 k(void) {{ return {call}(); }}", arch)
    assert instruction in text
    assert "SHADER_CYCLES, 0, 20" not in text


@pytest.mark.parametrize(
    ("arch", "number"), [("gfx803", 800), ("gfx90a", 900), ("gfx942", 904), ("gfx1100", 1100)]
)
def test_the_bitcode_learns_its_chip_from_the_assembler(arch, number, tmp_path):
    text = compiled("dvm_u32 k(void) { return dvm_processor_index(); }", arch, *LINKED)
    machine = [*PLAIN["amdgcn"][:1], f"-mcpu={arch}"]
    run(clang(), *machine, "-c", "-xassembler", "-", "-o", tmp_path / "k.o", input=text)
    assert re.search(
        rf"s_mov_b32 s\d+, {number:#x}\b", run(llvm("llvm-objdump"), "-d", tmp_path / "k.o")
    )


@pytest.mark.parametrize("linked", [False, True], ids=["headers", "bitcode"])
@pytest.mark.parametrize(
    ("arch", "flags"), [("gfx90a", ()), ("gfx942", ()), ("gfx1100", ("-mwavefrontsize64",))]
)
def test_each_chip_reads_its_own_registers_and_lanes(arch, flags, linked, work):
    """The shims give each register its own number, and permute as each chip does."""
    module = Module("chips", "tests/kernels/chips.c", together=True)
    route = routes.Amdgcn(f"{arch}-{linked}", ("-O2", *flags), linked=linked, arch=arch)
    expect_right(route, work, module, "grid:chip_is_known")


def test_the_baseline_shuffle_is_an_error_on_gfx7():
    source = "#include <devmint/warp.h>\nint k(int v) { return dvm_shuffle_i32(1, v, v, 64); }"
    flags = [INCLUDE, *PLAIN["amdgcn"], "-mcpu=gfx700", "-O2", "-fno-crash-diagnostics", *LINKED]
    result = attempt(clang(), *flags, "-S", "-xc", "-", "-o", "-", input=source)
    assert result.returncode != 0
    assert "ds.bpermute" in result.stderr
