"""The drop-in libraries beside the vendors', at subnormals and special values.

records/ has each way in which ours is meant to differ, with the reason.
"""

from dataclasses import replace
from pathlib import Path

from ..harness.checker import checking


def recorded(name):
    lines = (Path(__file__).parent / "records" / f"{name}.txt").read_text().splitlines()
    return sorted(line for line in lines if line and not line.startswith("#"))


def programs(route, work, ours, their_flags):
    """The second reads what the first prints."""
    theirs = replace(ours, flags=tuple(map(str, their_flags)))
    return checking(route, work, theirs, "edges"), checking(route, work, ours, "differences")
