"""The lists of the kernels are written apart from the spec. Here the two must meet."""

import pytest

from ..harness import routes
from ..harness.api import api_rows, list_name, parameters, peer_rows
from ..harness.cuda import PACKED
from ..harness.tools import TARGETS, bitcode, llvm, run

OPERATORS = {
    f"operator_{word}": f"operator{sign}"
    for word, sign in zip(
        ["add", "sub", "mul", "div", "neg", "eq", "ne", "lt", "le", "gt", "ge"],
        ["+", "-", "*", "/", "-", "==", "!=", "<", "<=", ">", ">="],
        strict=True,
    )
}


def test_every_declared_function_is_called(work):
    called = set()
    for line in run(routes.checker(work), "list").splitlines():
        _, kind, result, name, *arguments = line.split()
        result, *arguments = ("u32" if word in PACKED else word for word in (result, *arguments))
        name = OPERATORS.get(name, name)
        called.add((name, result, *(arguments if kind == "value" else ["*"])))

    def key(row):
        arguments = [list_name(spelling) for spelling in parameters(row)]
        return (
            row["name"],
            list_name(row["returns"]),
            *(["*"] if "*" in row["params"] else arguments),
        )

    assert len(api_rows()) > 1000
    assert [key(row) for row in api_rows() if key(row) not in called] == []


@pytest.mark.parametrize("target", TARGETS)
def test_bitcode_exports_the_c_api_and_needs_nothing(target):
    def symbols(which):
        return set(run(llvm("llvm-nm"), which, "--extern-only", "-j", bitcode(target)).split())

    declared = {
        row["name"] for row in api_rows() if row["api"] == "c" and row[target] != "unsupported"
    }
    assert symbols("--defined-only") == declared
    assert [name for name in symbols("--undefined-only") if "__spirv_" not in name] == []


def test_result_types_are_those_of_cuda():
    ours = {(row["name"], tuple(parameters(row))): row["returns"] for row in api_rows()}
    shared = [
        row
        for row in peer_rows()
        if row["cuda"] == "1" and (row["name"], tuple(parameters(row))) in ours
    ]
    assert len(shared) > 150
    assert [
        row for row in shared if ours[row["name"], tuple(parameters(row))] != row["returns"]
    ] == []


@pytest.mark.parametrize("family", ["minmax", "longwidth", "convert"])
def test_no_signature_of_a_peer_is_missing(family):
    ours = {(row["name"], tuple(parameters(row))) for row in api_rows()}
    theirs = {
        (row["name"], tuple(parameters(row))) for row in peer_rows() if row["family"] == family
    }
    assert theirs and theirs <= ours
