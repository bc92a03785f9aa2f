"""Each kernel of faults.cpp stops, and the report names its block, threads and lines."""

import re
import signal

from ..harness.tools import need, run
from .builds import HERE, line_of, on_routes, program, stops_volatile_spins, with_settings

FAULTS = HERE / "faults.cpp"
BARRIERS = "threads wait at different barriers"
ABSENT = "deadlock: a mask names a live lane that never takes part"
SPINS = "deadlock: threads spin, and nothing changes"
# The block, the fault, and what the report says of each marked line.
STOPS = {
    "different_barriers": (2, BARRIERS, {"early": "threads 0-15 wait at a barrier", "late": "threads 16-63 wait at a barrier"}),
    "barriers_on_one_line": (0, BARRIERS, {"both": "threads 1, 3, 5, 7, 9, 11 and 10 more wait"}),
    "barrier_against_a_count": (0, BARRIERS, {"count": "threads 0-4, 6-31 wait", "plain": "threads 32-63 wait"}),
    "different_barriers_of_a_group": (0, BARRIERS, {"member": "threads 0-15 wait", "function": "threads 16-63 wait"}),
    "tile_with_a_waiting_lane": (0, ABSENT, {"tile": "threads 8-9, 11-15 wait at a shuffle with the mask 0x0000ff00, for thread 10"}),
    "mask_names_a_waiting_lane": (0, ABSENT, {"shuffle": "threads 0-15 wait at a shuffle with the mask 0xffffffff, for threads 16-31", "after shuffle": "threads 16-63 wait at a barrier"}),
    "masks_disagree": (0, ABSENT, {"reduce": "threads 0-7 wait at a reduction with the mask 0x000001ff, for thread 8", "syncwarp": "thread 8 waits at a warp barrier with the mask 0x00000101, for thread 0"}),
    "mask_lacks_its_own_lane": (0, "a mask leaves out the lane that passes it", {"own": "thread 3, which is lane 3"}),
}  # fmt: skip
STALLS = {
    "flag_that_nobody_sets": (1, SPINS, {"flag": "thread 7 spins"}),
    "lock_held_across_a_barrier": (0, SPINS, {"lock": "threads? .* spin", "locked": r"thread \d+ waits at a barrier"}),
    "block_that_skips_the_grids_barrier": (1, SPINS, {"grid": "thread 0 spins"}),
    "barrier_for_too_large_a_grid": (r"\d+", "deadlock: the grid is too large for a barrier", {"large": "it has 5000 blocks"}),
}  # fmt: skip


def report(route, work, kernel, **settings):
    built = with_settings(program(route, work, FAULTS, "-g1"), patience=1, **settings)
    result = built.attempt(kernel, timeout=40)
    assert result.returncode not in (0, 2), f"{kernel}: {result.stderr}"
    return result


def expect_reports(route, work, faults, **settings):
    for kernel, (block, fault, lines) in faults.items():
        result = report(route, work, kernel, **settings)
        assert route.windows or result.returncode == -signal.SIGABRT
        assert re.search(rf"devmint: in block \({block}, 0, 0\), {fault}\n", result.stderr), kernel
        for mark, text in lines.items():
            assert re.search(f"  {re.escape(line_of(FAULTS, mark))}: {text}", result.stderr), kernel
        assert ("the seed was 5" in result.stderr) == ("seed" in settings)


@on_routes("gcc-asan-32")
def test_a_fault_is_reported_with_its_lines(route, work):
    expect_reports(route, work, STOPS | STALLS)
    expect_reports(route, work, STOPS, seed=5)


@on_routes("gcc-asan-32", having="(?<!mingw-)(gcc|clang)-(?!ilp32|tsan)")
def test_a_volatile_deadlock_is_reported_with_its_address(route, work):
    assert stops_volatile_spins(route)
    result = report(route, work, "volatile_flag_that_nobody_sets")
    assert f"in block (1, 0, 0), {SPINS}" in result.stderr
    address = re.search(r"at (0x\w+), for addr2line: thread 7 spins", result.stderr)[1]
    place = run(need("addr2line"), "-fe", result.args[0], address)
    # The signal may meet an instruction that the compiler gave no line.
    assert line_of(FAULTS, "volatile") in place or re.search(r"nobody_sets.*\n.*:\?", place)


# The marked line, the thread and block, and what is said of the memory.
OVERRUNS = {
    "shared_overrun<1024>": ("shared", 9, 0, "at byte 4096 of the shared variable .*cells.*, which has 4096"),
    "shared_overrun<-1>": ("shared", 9, 0, "at byte -4 of the shared variable .*cells"),
    "dynamic_overrun": ("dynamic", 63, 0, "at byte 256 of dynamic shared memory, of which the launch has 256"),
    "hip_dynamic_overrun": ("hip", 63, 0, "at byte 256 of dynamic shared memory"),
    "global_overrun": ("global", 63, 3, "0 bytes (after|to the right of) 1024-byte region"),
}  # fmt: skip


@on_routes("gcc-asan-32", having="asan")
def test_address_sanitizer_finds_an_overrun(route, work):
    for kernel, (mark, thread, block, memory) in OVERRUNS.items():
        said = report(route, work, kernel).stderr
        assert "ERROR: AddressSanitizer" in said, said
        assert re.search(f"#0 .* {re.escape(line_of(FAULTS, mark))}\\b", said), said
        assert f"that was thread ({thread}, 0, 0) of block ({block}, 0, 0)" in said, said
        assert re.search(memory, said), said


RACES = {
    "missing_barrier": ("write", "read"),
    "missing_second_barrier": ("rewrite", "reread"),
    "missing_barrier_in_a_large_block": ("first", "distant"),
    "warp_barrier_for_a_block": ("one warp", "another warp"),
    "atomics_before_their_start": ("clear", "add"),
    "race_between_blocks": ("blocks",),
}


@on_routes("clang-tsan-64", having="tsan")
def test_thread_sanitizer_finds_a_race(route, work):
    for kernel, marks in RACES.items():
        said = report(route, work, kernel, cores=2).stderr
        assert "ThreadSanitizer: data race" in said, kernel
        assert "'threadIdx (" in said
        assert [mark for mark in marks if line_of(FAULTS, mark) not in said] == [], said
