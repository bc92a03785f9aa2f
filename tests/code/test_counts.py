"""No function takes more instructions than the table says, through headers or through bitcode.

`ninja bench` compares every signature on every architecture. To keep these tests short, they take
a fixed sample, and on one architecture of each vendor every signature outside math."""

import zlib

import pytest

from ..harness.tools import unavailable
from . import costs
from .calls import Call, typed
from .compilers import ARCHS, BITCODE, OURS, VENDOR

IN_FULL = [arch for arch in ARCHS if arch.name in ("sm_90", "gfx942")]
ONE_IN = 8


def each(archs):
    return pytest.mark.parametrize("arch", archs, ids=lambda arch: arch.name)


def sample(arch):
    return [call for call in arch.calls() if zlib.crc32(call.signature.encode()) % ONE_IN == 0]


def grown(before, now):
    """Past 12 instructions, the other kernels of a file can change a count by a few."""
    return {
        name: (before[name], count)
        for name, count in now.items()
        if count > before[name] + (3 + before[name] // 20) * (before[name] > 12)
    }


@each(ARCHS)
def test_no_function_grew(arch, tmp_path):
    made_by, counts = costs.read()
    if costs.compilers() != made_by:
        unavailable(f"the costs are for {made_by}")
    before = counts[arch.name]
    more = [call for call in arch.calls() if arch in IN_FULL and call.family != "math"]
    calls = [call for call in dict.fromkeys(sample(arch) + more) if call.signature in before]
    now = costs.counted(arch, OURS, calls, tmp_path)
    assert len(calls) > 40
    assert now.keys() == {call.signature for call in calls}
    assert not grown(before, now), "if that is meant, run `python -m tests.code.costs`"


@pytest.mark.slow
@each(IN_FULL)
def test_the_table_has_the_cost_of_each_typed_function(arch, tmp_path):
    made_by, counts = costs.read()
    if costs.compilers() != made_by:
        unavailable(f"the costs are for {made_by}")
    before, now = counts[arch.name], costs.counted(arch, OURS, typed(arch.target)[::5], tmp_path)
    assert len(now) > 500
    assert now.keys() <= before.keys()
    assert not grown(before, now)
    # A rare path is shorter in this sample where LLVM can fit it to its one caller.
    assert not grown(now, {name: round(0.9 * before[name]) for name in now})


@pytest.mark.slow
@each([arch for arch in ARCHS if arch.name in ("sm_80", "gfx90a")])
def test_bitcode_inlines_to_no_more_instructions(arch, tmp_path):
    calls = sample(arch)
    headers, linked = (arch.counts(whose, calls, tmp_path) for whose in (OURS, BITCODE))
    assert linked.keys() == headers.keys() != set()
    assert not grown(headers, linked)


@each(IN_FULL)
def test_an_instruction_counts_as_one_whoever_compiles_it(arch, tmp_path):
    """So neither side of a comparison has a shorter kernel around the call."""
    copy = Call("bits", "__float_as_int", "int", ("float",))
    count_bits = Call("integer", "__popc", "int", ("unsigned int",))
    ours, theirs = (arch.counts(whose, [copy, count_bits], tmp_path) for whose in (OURS, VENDOR))
    assert ours == theirs
    assert ours[count_bits.signature] == ours[copy.signature] + 1
