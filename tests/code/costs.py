"""The committed instruction counts. `python -m tests.code.costs` makes them anew."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gen.base import paths
from gen.read import built_in

from ..harness.tools import clang, need, run
from .calls import Call, typed
from .compilers import ARCHS, OURS, VENDOR
from .hip_faults import is_wrong

COPY = Call("bits", "__float_as_int", "int", ("float",))


def compilers():
    """The counts hold for these."""
    major = run(clang(), "-dumpversion").split(".")[0]
    release = re.search(r"release ([\d.]+)", run(need("ptxas"), "--version"))[1]
    return f"clang {major}, ptxas {release}"


def read():
    """The compilers, and for each architecture our counts by signature."""
    ours = {
        arch: {signature: cost.ours for signature, cost in each.items()}
        for arch, each in built_in.costs().items()
    }
    return paths.COSTS.read_text().partition("\t")[0], ours


def counted(arch, whose, calls, work):
    """Less the instructions that load the arguments and store the result."""
    counts = arch.counts(whose, list(dict.fromkeys([COPY, *calls])), work)
    around = counts[COPY.signature] - COPY.accesses
    return {
        call.signature: max(0, counts[call.signature] - around - call.accesses)
        for call in calls
        if call.signature in counts
    }


def _cells(arch, work):
    shared = arch.calls()
    ours = counted(arch, OURS, shared + typed(arch.target), work)
    right = [call for call in shared if arch.vendor != "hip" or not is_wrong(call)]
    theirs = counted(arch, VENDOR, right, work)
    return {name: f"{n}/{theirs[name]}" if name in theirs else str(n) for name, n in ours.items()}


def write(work):
    with ThreadPoolExecutor(2) as pool:
        columns = list(pool.map(lambda arch: _cells(arch, work), ARCHS))
    rows = [[compilers(), *(arch.name for arch in ARCHS)]]
    for signature in sorted(set().union(*columns)):
        rows.append([signature, *(column.get(signature, "-") for column in columns)])
    paths.COSTS.write_text("".join("\t".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder))
