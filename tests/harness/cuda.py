"""CUDA's own functions, in the same kernel as compat.h's, and the record of what they gave."""

from dataclasses import replace
from functools import cache

from ..families.signatures import PACKED
from .api import list_name, parameters, peer_rows
from .checker import checking
from .lists import COMPAT
from .routes import CUDA_ITSELF
from .tools import ROOT

RECORD = ROOT / "tests/results/records/cuda-digests.txt"


@cache
def _offered():
    return {
        (row["name"], *map(list_name, parameters(row)))
        for row in peer_rows()
        if row["cuda"] == "1" and row["cuda_from"] != "sm_100"
    }


def _has(function):
    """Whether CUDA declares it for sm_90. The table of peers leaves operators out."""
    arguments = ("u32" if kind in PACKED else kind for kind in function.arguments)
    return function.name.startswith("operator_") or (function.name, *arguments) in _offered()


def functions():
    """Those that the record must have."""
    return [each for each in COMPAT.functions() if each.judge == "exact" and _has(each)]


def recorded():
    """Each line is a digest and a signature."""
    return [line for line in RECORD.read_text().splitlines() if not line.startswith("#")]


def recorder(work):
    """The program that prints those lines."""
    route = replace(CUDA_ITSELF, flags=(*CUDA_ITSELF.flags, "-w"))
    return checking(route, work, COMPAT.module(route, work, functions()), "digests")
