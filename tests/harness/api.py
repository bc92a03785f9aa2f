"""Reads out/api.csv and the peers' signatures, with no help from the generator."""

import csv
import re
from functools import cache

from .tools import OUT, ROOT

LIST_NAMES = {
    "signed char": "i8", "unsigned char": "u8", "short": "i16", "unsigned short": "u16", "int": "i32",
    "unsigned int": "u32", "unsigned long": "ulong", "long long": "llong", "unsigned long long": "ullong",
    "float": "f32", "double": "f64", "DVM_WIDEST_MASK_TYPE": "hip_lanemask", "DVM_LANES_TYPE": "cuda_lanemask",
}  # fmt: skip


def list_name(spelling):
    if spelling.endswith("*"):
        return f"{list_name(spelling[:-1])}_out"
    return LIST_NAMES.get(spelling, re.sub(r"^(dvm_|__nv_|__)", "", spelling))


@cache
def table_rows():
    with (OUT / "api.csv").open(newline="") as file:
        return list(csv.DictReader(file))


@cache
def api_rows():
    """The functions that the spec puts in the headers."""
    return [row for row in table_rows() if row["api"] in ("c", "generic", "compat")]


@cache
def compat_family_rows():
    """Those that compat.h gives. The families that stand apart have tests of their own."""
    apart = ("formats", "format_casts", "block_scale", "int128", "correctly_rounded")
    apart += ("groups", "matrix", "async_copy", "texture", "warp32", "amd_lanes", "ordered")
    return [row for row in api_rows() if row["family"] not in apart or row["api"] == "compat"]


@cache
def peer_rows():
    with (ROOT / "spec/peers.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def parameters(row):
    return [part.strip() for part in row["params"].split(",") if part.strip()]
