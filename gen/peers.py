"""Which signatures CUDA, HIP and chipStar offer."""

import csv
from functools import cache

from . import paths

PEERS = ("cuda", "hip", "chipstar")


@cache
def peer_signatures() -> dict[tuple[str, str], dict[str, str]]:
    """The rows of spec/peers.tsv by name and parameters, in the API table's own spelling."""
    with (paths.SPEC / "peers.tsv").open(encoding="utf-8", newline="") as file:
        listed = list(csv.DictReader(file, delimiter="\t"))
    for row in listed:
        row["params"] = row["params"].replace(",", ", ")
        row |= {peer: "yes" if row[peer] == "1" else "no" for peer in PEERS}
    return {(row["name"], row["params"]): row for row in listed}
