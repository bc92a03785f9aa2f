"""The lists and tables that lie beside the built-in spec files."""

import csv
from functools import cache
from pathlib import Path

from ..base import paths
from ..base.problems import EntryError, UserError
from ..base.text_files import read_text
from ..model.spec import PEERS, Cost, Costs, PeerName, Peers


def _lines(path: Path) -> dict[int, str]:
    """By number, the lines that are neither empty nor comments."""
    try:
        numbered = enumerate(map(str.strip, read_text(path).split("\n")), start=1)
    except EntryError as error:
        raise UserError(f"{path}: {error}") from None
    return {number: line for number, line in numbered if line and not line.startswith("#")}


def spec_files() -> list[Path]:
    """In the order in which they are read."""
    return [paths.SPEC / line for line in _lines(paths.SPEC_ORDER).values()]


def released_places() -> dict[str, str]:
    """Where each released C file is now, by the path that it had."""
    places: dict[str, str] = {}
    for number, line in _lines(paths.RELEASED_C_FILES).items():
        released, _, place = line.partition("\t")
        if not place or released in places:
            cause = "a line is a released path, listed once, then a tab and its place"
            raise UserError(f"{paths.RELEASED_C_FILES}:{number}: {cause}")
        places[released] = place
    return places


@cache
def peers() -> Peers:
    listed = list(csv.DictReader(_lines(paths.PEERS).values(), delimiter="\t", restval=""))
    for row in listed:
        row["params"] = row["params"].replace(",", ", ")
        row |= {peer: "yes" if row[peer] == "1" else "no" for peer in PEERS}
    return {(row["name"], row["params"]): row for row in listed}


@cache
def peer_names() -> list[PeerName]:
    rows = csv.DictReader(_lines(paths.PEER_NAMES).values(), delimiter="\t", restval="")
    return [PeerName(**row) for row in rows]


@cache
def costs() -> Costs:
    (_, *chips), *rows = (line.split("\t") for line in _lines(paths.COSTS).values())

    @cache
    def cost(cell: str) -> Cost:
        ours, _, theirs = cell.partition("/")
        return Cost(int(ours), int(theirs) if theirs else None)

    return {
        chip: {row[0]: cost(row[column]) for row in rows if row[column] != "-"}
        for column, chip in enumerate(chips, start=1)
    }
