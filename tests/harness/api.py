"""Reads out/api.csv and the peers' signatures, with no help from the generator."""

import csv
from functools import cache

from .tools import OUT, ROOT


@cache
def api_rows():
    with (OUT / "api.csv").open(newline="") as file:
        return list(csv.DictReader(file))


@cache
def peer_rows():
    with (ROOT / "spec/peers.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def parameters(row):
    return [part.strip() for part in row["params"].split(",") if part.strip()]
