"""spec/peer_names.tsv tells the truth about the vendors' headers, and about ours."""

import pytest

from ..harness import vendors
from ..harness.api import table_rows
from . import peer_names
from .census import sides

LISTED = {(row["header"], row["kind"], row["name"]): row for row in peer_names.listed()}
SLOW = [pytest.param(target, marks=pytest.mark.slow) for target in ("nvptx", "amdgcn", "host")]


@pytest.mark.slow
def test_it_lists_what_the_vendors_declare():
    assert peer_names.of_the_vendors() == {key: row["peer"] for key, row in LISTED.items()}


@pytest.mark.parametrize("target", ["spirv64", *SLOW])
def test_a_target_lacks_only_what_it_says(target):
    gaps = peer_names.gaps({key: row["peer"] for key, row in LISTED.items()}, [target])
    said = {key for key, row in LISTED.items() if target in row["lacking"]}
    assert {key for key in gaps if gaps[key]} == said
    assert 0 < len(said) < len(LISTED) / 8


@pytest.mark.slow
@pytest.mark.parametrize("vendor", ["cuda", "hip"])
def test_no_device_function_of_a_vendors_is_the_hosts_alone(vendor):
    """The list would take the C library's declaration for one of ours."""
    source = f"#include <{next(iter(peer_names.HEADERS[vendor]))}>"
    theirs = {"cuda": vendors.clang_cuda_command, "hip": vendors.clang_hip_command}[vendor]()
    ours = peer_names.compiler(vendor, {"cuda": "nvptx", "hip": "amdgcn"}[vendor])
    declared, on_device = sides(source, [*ours[1:], "-w"])
    wanted = sides(source, [*theirs[1:], "-w"])[1] & declared
    assert {"sinf", "__isnanf"} <= wanted
    lacking = (name for name in wanted - on_device if not peer_names.INTERNAL.search(name))
    # The runtime's own come with relocatable code, and only clang's printf calls vprintf.
    assert [name for name in lacking if not name.startswith(("cuda", "vprintf"))] == []


@pytest.mark.parametrize(
    ("name", "kind", "on_spirv64"),
    [
        ("make_float2", "function", "emulated"),
        ("CUDART_INF_FP16", "macro", "emulated"),
        ("__nv_fp8_e4m3", "type", "emulated"),
        ("__half::__half(__nv_bfloat16)", "constructor", "emulated"),
        ("cooperative_groups::grid_group::sync", "member", "unsupported"),
    ],
)
def test_the_table_has_the_name(name, kind, on_spirv64):
    (row,) = (row for row in table_rows() if row["name"] == name)
    wanted = {"api": "name", "operation": kind, "cuda": "yes", "spirv64": on_spirv64}
    assert {column: row[column] for column in wanted} == wanted


def test_a_name_that_both_vendors_have_says_so_and_an_instruction_is_native():
    rows = {row["name"]: row for row in table_rows() if row["api"] in ("name", "wrapper")}
    both = ("threadIdx", "printf", "__global__", "dim3", "malloc", "assert", "warpSize")
    assert {(rows[name]["cuda"], rows[name]["hip"]) for name in both} == {("yes", "yes")}
    assert rows["nvcuda::wmma::mma_sync"]["hip"] == ""
    assert "Native on sm_75 to " in rows["nvcuda::wmma::mma_sync"]["nvptx_how"]
