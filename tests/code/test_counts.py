"""No function takes more instructions than the baseline says, through headers or through bitcode.

`ninja bench` compares every signature on every architecture. To keep these tests short, they take
a fixed sample, and on one architecture of each vendor every signature outside math."""

import zlib

import pytest

from ..harness.tools import unavailable
from . import baseline
from .calls import Call
from .compilers import ARCHS, BITCODE, OURS, VENDOR

IN_FULL = [arch for arch in ARCHS if arch.name in ("sm_90", "gfx942")]
ONE_IN = 8


def each(archs):
    return pytest.mark.parametrize("arch", archs, ids=lambda arch: arch.name)


def sample(arch):
    return [call for call in arch.calls() if zlib.crc32(call.signature.encode()) % ONE_IN == 0]


def grown(before, now):
    """Past 24 instructions, the other kernels of a file can change a count by a few."""
    return {
        name: (before[name], count)
        for name, count in now.items()
        if count > before[name] + (3 + before[name] // 20) * (before[name] > 24)
    }


@each(ARCHS)
def test_no_function_grew(arch, tmp_path):
    made_by, counts = baseline.read()
    if baseline.compilers() != made_by:
        unavailable(f"the baseline is for {made_by}")
    before = counts[arch.name]
    more = [call for call in arch.calls() if arch in IN_FULL and call.family != "math"]
    calls = [call for call in dict.fromkeys(sample(arch) + more) if call.signature in before]
    now = arch.counts(OURS, calls, tmp_path)
    assert len(calls) > 40
    assert now.keys() == {call.signature for call in calls}
    assert not grown(before, now), "if that is meant, run `python -m tests.code.baseline`"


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
