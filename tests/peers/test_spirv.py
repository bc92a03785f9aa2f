"""spirv64 on a second runtime, and through a second route to SPIR-V."""

import operator
import re
from functools import reduce

import pytest

from ..harness import plan
from ..harness.checker import expect_right
from ..harness.lists import COMPAT, COMPAT_WARP, TYPED
from ..harness.modules import CASES
from ..harness.programs import Module
from ..harness.tools import INCLUDE, clang, llvm, need, run
from ..harness.words import words_after
from ..programs import chipstar
from .routes import Pocl, Translated, installed

pytestmark = pytest.mark.slow

POCL = Pocl("pocl", ("-O2",))
TRANSLATED = Translated("translated", ("-O2",))
WHOLE_WARPS = Module("whole-warps", "tests/peers/whole_warps.c")
LIBRARY = "#define DEVMINT_BUILD_BITCODE\n#include <devmint/devmint.h>\n"


@pytest.mark.parametrize(
    ("route", "subject"),
    [
        *((POCL, subject) for subject in (TYPED, COMPAT, CASES)),
        # clang 19 has kernels for this target in HIP only.
        *((TRANSLATED, subject) for subject in (COMPAT, CASES, COMPAT_WARP)),
    ],
    ids=lambda each: each.name,
)
def test_runs_right(route, subject, work):
    module = subject if subject is CASES else subject.module(route, work)
    expect_right(route, work, module, *plan.tasks(route, subject))


def sources(lanes, own, lane, width):
    """The lanes that idx, up, down and xor read. A lane that is not there gives one's own."""
    group = [each for each in range(lanes) if width >= lanes or each // width == own // width]
    up, down, xor = own - lane % 32, own + lane % 32, own ^ lane % 32
    return [
        group[lane % len(group)],
        up if up in group else own,
        down if down in group else own,
        xor if xor <= group[-1] else own,
    ]


@pytest.mark.parametrize("lanes", [8, 12, 24, 32, 48, 64, 96])
def test_shuffles_in_a_sub_group_of_any_size(lanes, work):
    wanted = [
        sources(lanes, own, lane, width)[kind]
        for lane in (1, 5, 13, -1)
        for width in (8, 32, lanes)
        for kind in range(4)
        for own in range(lanes)
    ]
    words = words_after(POCL, work, WHOLE_WARPS, "shuffles", lanes, lanes + len(wanted))
    assert words[lanes:] == wanted


@pytest.mark.parametrize("lanes", [8, 12, 32, 48, 64])
def test_reductions_in_a_sub_group_of_any_size(lanes, work):
    signed = [lane * 37 - 100 for lane in range(lanes)]
    values = [value % 2**32 for value in signed]
    totals = {
        "sum": sum(values),
        "least": min(values),
        "greatest": max(values),
        "least_signed": min(signed),
        "greatest_signed": max(signed),
        "in_all": reduce(operator.and_, (value | 0x501 for value in values)),
        "in_any": reduce(operator.or_, (value & 0xFFFF0 for value in values)),
        "parity": reduce(operator.xor, values),
        "odd_lanes": sum((value & 1) << lane for lane, value in enumerate(values)),
    }
    found = {n: words_after(POCL, work, WHOLE_WARPS, n, lanes, 2 * lanes)[lanes:] for n in totals}
    assert found == {name: [total % 2**32] * lanes for name, total in totals.items()}


@pytest.mark.parametrize("level", ["-O1", "-O2"])
def test_the_translator_makes_a_valid_module_of_every_function(level, tmp_path):
    # Without -funroll-loops, -O1 marks each loop, and the translator merges two in one block.
    flags = ["--target=spirv64", level, "-funroll-loops", INCLUDE, "-emit-llvm", "-c", "-xc", "-"]
    run(need("clang-19"), *flags, "-o", tmp_path / "all.bc", input=LIBRARY)
    translator = installed("pocl") / "bin/llvm-spirv-19"
    run(
        translator,
        "--spirv-ext=+SPV_KHR_shader_clock",
        tmp_path / "all.bc",
        "-o",
        tmp_path / "all.spv",
    )
    run(installed("pocl") / "bin/spirv-val", tmp_path / "all.spv")


@pytest.mark.parametrize("source", [chipstar.STOPPING, chipstar.TIMING], ids=["stops", "times"])
def test_the_translator_needs_no_extension_under_chipstar(source, tmp_path):
    flags = [*chipstar.flags(tmp_path), "-emit-llvm", "-c", "-", "-o", tmp_path / "k.bc"]
    run(
        need("clang-19"),
        *flags,
        input=source.replace("extern __shared__", "__shared__").replace("[]", "[32]"),
    )
    translator = [installed("pocl") / "bin/llvm-spirv-19", "--spirv-ext=-all"]
    run(*translator, "--spirv-max-version=1.3", tmp_path / "k.bc", "-o", tmp_path / "k.spv")
    run(installed("pocl") / "bin/spirv-val", tmp_path / "k.spv")


def test_no_function_has_an_instruction_that_pocl_lacks(tmp_path):
    """In parts, since the back end takes more than 24 GB for the whole library."""
    flags = ["--target=spirv64", "-O2", INCLUDE, "-DDEVMINT_SPIRV_NO_FP16", "-S", "-emit-llvm"]
    whole = run(clang(), *flags, "-xc", "-", "-o", "-", input=LIBRARY)
    whole = re.sub(r"^@llvm\.(compiler\.)?used = .*", "", whole, flags=re.MULTILINE)
    run(llvm("llvm-split"), "-j", 64, "--preserve-locals", "-o", tmp_path / "part", input=whole)
    back_end = [clang(), "--target=spirv64", "-O2", "-mllvm", "-spirv-ext=+SPV_KHR_shader_clock"]
    text = "".join(run(*back_end, "-S", "-xir", part, "-o", "-") for part in tmp_path.iterdir())
    assert text.count("OpFunctionEnd") >= whole.count("\ndefine ") > 3000
    assert "OpGroupIAdd" in text
    for lacking in (
        "OpIAddCarry",
        "OpISubBorrow",
        "OpGroupNonUniformIAdd",
        "OpGroupNonUniformBitwise",
    ):
        assert lacking not in text
