"""Away from NVIDIA's hardware, the kernels give the words that they gave there under nvcc."""

from functools import reduce
from itertools import accumulate
from operator import xor

import pytest

from ..harness import words
from ..harness.programs import Module
from .programs import (
    HERE,
    AsAmdgcnIr,
    ByTheManual,
    ByTheManualOnOpenCl,
    OnOpenCl,
    digests_of,
    every_kernel_on,
    recorded,
    words_on,
)

ROUTES = {
    "opencl": OnOpenCl(),
    "wave64": AsAmdgcnIr("wave64", arch="gfx90a"),
    "wave32": AsAmdgcnIr("wave32", arch="gfx1100"),
}
# The oldest validator that is tested does not know the extension for printf.
WHOLE = {
    "opencl": ByTheManualOnOpenCl(validates=False),
    "wave64": ByTheManual("wave64", arch="gfx90a"),
    "wave32": ByTheManual("wave32", arch="gfx1100"),
    "either-wave": ByTheManual("either", ("-mwavefrontsize64",), arch="gfx1100"),
}
QUICK = {
    "opencl": ("blocks", "doubles", "by_groups", "complex_numbers"),
    "wave64": ("tiles_of_32", "coalesced", "primitives"),
}
# These print, or call through a pointer, which SPIR-V cannot.
ON_NVIDIA_ONLY = ("abstract_classes", "say", "printed", "asserted")
PORTABLE = ("warps", "atomics", "groups", "fragments", "copies", "language")
# test_amd.py has the fragments of the chips with matrix instructions.
ONLY = dict.fromkeys(("wave64", "wave32"), frozenset(PORTABLE) - {"fragments"})
ONLY["either-wave"] = frozenset(("warps", "fragments"))
CASES = [
    (route, name, kernel)
    for route, kernels in QUICK.items()
    for name in PORTABLE
    for kernel in recorded(name)
    if kernel in kernels
]
THREADS = 128
SQUARES = [thread**2 for thread in range(THREADS)]


def only(quick):
    return [pytest.param(name, marks=[pytest.mark.slow] * (name != quick)) for name in ROUTES]


@pytest.mark.parametrize(("route", "name", "kernel"), CASES)
def test_a_kernel_gives_cudas_words(route, name, kernel, work):
    threads, wanted = recorded(name)[kernel]
    assert digests_of(words_on(ROUTES[route], work, name, kernel, threads), threads) == wanted


@pytest.mark.parametrize(
    ("route", "name"),
    [
        pytest.param(
            route, name, marks=[pytest.mark.slow] * (name != "warps" or route == "either-wave")
        )
        for route in WHOLE
        for name in PORTABLE
        if name in ONLY.get(route, PORTABLE)
    ],
)
def test_a_whole_program_gives_cudas_words_by_the_manuals_command(route, name, work):
    record = {
        kernel: each for kernel, each in recorded(name).items() if kernel not in ON_NVIDIA_ONLY
    }
    threads = {kernel: count for kernel, (count, _) in record.items()}
    wanted = {kernel: digests for kernel, (_, digests) in record.items()}
    assert every_kernel_on(WHOLE[route], work, name, threads) == wanted


def test_printf_prints_on_opencl_what_it_did_under_nvcc(work):
    """The oldest validator that is tested does not know the extension."""
    module = Module("say", HERE / "language.cu", cpp=True)
    printed = words.printer(OnOpenCl(validates=False), work, module, "say", 1, 8).run()
    count, rest = recorded("language")["printed"]
    assert printed.splitlines()[0].split() == ["printed", str(count), *rest]


@pytest.mark.parametrize("route", only("wave64"))
def test_hip_has_shuffles_and_votes_for_tiles_of_64(route, work):
    def of_thread(thread):
        first, rank = thread // 64 * 64, thread % 64
        tile = SQUARES[first : first + 64]
        votes = sum((value % 3 == 1) << place for place, value in enumerate(tile))
        return (
            tile[rank + 33 if rank + 33 < 64 else rank],
            tile[rank - 5 if rank >= 5 else rank],
            tile[rank ^ 40],
            *(votes % 2**32, votes >> 32),
            *((2**32 - 1, 1) if first == 0 else (0, 0)),
            sum(tile),
            ROUTES[route].lanes,
        )

    rows = list(zip(*map(of_thread, range(THREADS)), strict=True))
    got = words_on(ROUTES[route], work, "hip_groups", "tiles_of_64", THREADS, len(rows))
    assert got == [word for row in rows for word in row]


@pytest.mark.parametrize("route", only("opencl"))
def test_scans_and_reductions_update_atomics(route, work):
    inclusive, exclusive, atomics = [], [], []
    for first in range(0, THREADS, 8):
        tile, old = SQUARES[first : first + 8], 2 * THREADS + first
        inclusive += [old + total for total in accumulate(tile)]
        exclusive += accumulate(tile[:-1], initial=old + 1)
        atomics += [old + place + sum(tile) for place in range(3)]
        atomics += [reduce(xor, tile, old + 3), max(tile), min(tile), old + 1006, old + 7]
    got = words_on(ROUTES[route], work, "hip_groups", "updates", THREADS, 3)
    assert got == inclusive + exclusive + atomics


@pytest.mark.parametrize("route", only("wave64"))
def test_an_exact_quotient_of_complex_numbers_is_exact(route, work):
    assert words_on(ROUTES[route], work, "quotients", "quotients", 64, 1) == [0] * 64
