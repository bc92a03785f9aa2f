"""The tests of the replacement for libdevice that need a GPU, as lines for the GPU bundle."""

from dataclasses import replace

from ..bundle.script import piped
from ..harness.checker import checking
from ..harness.routes import Nvptx
from ..harness.vendors import libdevice
from . import calls, consumers, edges

ROUTE = Nvptx("dropin", ("-O2",), arch="sm_90")
AS_TRITON = ("-mllvm", "-nvvm-reflect-add=__CUDA_FTZ=1")
FLUSHING = (*AS_TRITON, "-Xclang", "-fdenormal-fp-math-f32=preserve-sign")
MODES = {"libdevice": (), "libdevice-triton": AS_TRITON, "libdevice-flushing": FLUSHING}


def at_the_edges(pack, ours):
    """A mode's record has what it adds to the first."""
    tests = []
    for name, flags in MODES.items():
        route = replace(ROUTE, flags=(*ROUTE.flags, *flags))
        theirs, own = map(pack.line, edges.programs(route, pack.work, ours, libdevice()))
        allowed = pack.file(f"{name}.txt", {*edges.recorded("libdevice"), *edges.recorded(name)})
        # All that may be left is the checker's last line, with the number of functions that ran.
        total = f"differences: 0 of {len(calls.rows('nvptx'))} wrong, with a long of 64 bits"
        others = f"cut -d';' -f1 | grep -vxFf {allowed} | diff - {pack.file('total.txt', [total])}"
        tests.append(piped(f"{theirs} | {own}", others))
    return tests


def drop_in(pack):
    """Each function is right. The exact ones also give libdevice's bits, flushing or not."""
    ours = calls.module(pack.work, "nvptx", calls.rows("nvptx"))
    theirs = replace(ours, flags=tuple(map(str, libdevice())))
    tests = [pack.line(checking(ROUTE, pack.work, ours, "functions")), *at_the_edges(pack, ours)]
    tuned = calls.module(pack.work, "nvptx", calls.rows("nvptx"), files=calls.TUNED)
    tests.append(pack.line(checking(ROUTE, pack.work, tuned, "functions")))
    for flags in ((), FLUSHING):
        route = replace(ROUTE, flags=(*ROUTE.flags, *flags))
        a, b = (pack.line(checking(route, pack.work, each, "digests")) for each in (ours, theirs))
        tests.append(f'a=$({a}) && b=$({b}) && [ "${{a:?}}" = "$b" ]')
    wanted = consumers.on_the_host(pack.work).splitlines()
    return [*tests, pack.printing(consumers.clangs_program(pack.work), "clang.txt", wanted)]
