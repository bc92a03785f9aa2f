"""The calls of `devmint check --run`, and sweeps over every half and bfloat16, on any route."""

import itertools
import pickle
import zlib
from dataclasses import replace
from functools import cache

import numpy as np

from gen import trial

from ..harness import routes
from ..harness.cache import once, written
from ..harness.plan import is_in_share
from ..harness.programs import Module
from ..harness.specs import built_in
from ..harness.tools import IN_FULL, ROOT
from . import references

HERE = ROOT / "tests/formats"
FAMILIES = ("formats", "format_casts")
SWEPT, MULTIPLIER = 256, 0x9E3779B97F4A7C15

WHOLE = routes.Host("formats", ("-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all"))
# Between them these reach every lowering. Each takes a share of the calls, and all the sweeps.
ON_THIS_MACHINE = [
    WHOLE,
    routes.Host("formats-gcc", ("-O2", "-ffp-contract=fast", *routes.V3), compiler="gcc"),
    routes.Spirv("formats", ("-O2",)),
    routes.Amdgcn("formats-gfx942", ("-O2",), arch="gfx942"),
    routes.Amdgcn("formats-gfx950", ("-O2",), arch="gfx950"),
]
if IN_FULL:
    ON_THIS_MACHINE += [r for r in routes.BASIC + routes.OTHER_HOSTS if r.target != "nvptx"]
ON_GPU = [
    routes.Nvptx("formats-sm_80", ("-O2",), arch="sm_80"),
    routes.Nvptx("formats-sm_90", ("-O2",), arch="sm_90"),
    routes.Nvptx("formats-bitcode", ("-O0",), linked=True),
]
BLACKWELL = routes.Nvptx("formats-sm_100a", ("-O2",), arch="sm_100a")


def numbers():
    return trial.Catalog(built_in()).kinds


def others():
    """Half's everyday functions have tests of their own."""
    catalog, ops = trial.Catalog(built_in()), built_in().ops
    every = {
        call.name: call for name in built_in().ops_by_group for call in catalog.calls_for(name)
    }
    wanted = (call for name, call in every.items() if ops[name[4:]].family in FAMILIES)
    return [replace(call, rows=list(call.rows)) for call in wanted]


def _sweep(name, small):
    """Each row is a digest of SWEPT results. A NaN counts as -1."""
    weights = np.array([pow(MULTIPLIER, n, 2**64) for n in reversed(range(SWEPT))], dtype=np.uint64)
    rows = []
    for mode, saturate in itertools.product(range(4), (False, True)):
        codes = references.rounded(name, small, mode, saturate).astype(np.uint64)
        digests = (codes.reshape(-1, SWEPT) * weights).sum(axis=1).tolist()
        rows += [trial.Row((n * SWEPT, mode, saturate), d, d) for n, d in enumerate(digests)]
    return trial.Call(f"every {small} to {name}", f"sweep_{small}_to_{name}(a, b, c)", rows)


@cache
def calls(work):
    """The sweeps, and the others."""

    def make(path):
        sweeps = [
            _sweep(*pair) for pair in itertools.product(references.FORMATS, references.SMALLS)
        ]
        path.write_bytes(pickle.dumps((sweeps, others())))

    return pickle.loads(once(work / "format-calls.pickle", make).read_bytes())


def calls_on(route, work):
    sweeps, rest = calls(work)
    is_whole = IN_FULL or route is WHOLE
    share = None if is_whole else [*ON_THIS_MACHINE, *ON_GPU, BLACKWELL].index(route) % 4
    return sweeps + [call for call in rest if is_in_share(call.name, share)]


def module(route, work):
    sweeps = (
        f"SWEEP({small}, {name})" for name in references.FORMATS for small in references.SMALLS
    )
    lines = [
        f'#include "{HERE}/sweep.h"',
        *sweeps,
        trial.source_of(calls_on(route, work), FAMILIES),
    ]
    return Module("trials", written(work, "trials.c", "\n".join([*lines, "JUDGING_KERNEL\n"])))


def program(route, work, rows, compiled):
    """It prints the number of rows, and of wrong ones, and then the first few of those."""
    file = once(work / f"{zlib.crc32(rows):x}.rows", lambda path: path.write_bytes(rows))
    built = route.program(work, compiled, HERE / "main.c")
    return replace(built, command=[*built.command, file])


def judging(route, work):
    return program(route, work, trial.packed_rows(calls_on(route, work)), module(route, work))
