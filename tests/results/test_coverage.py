"""The lists of the kernels are written apart from the spec. Here the two must meet."""

import re

import pytest

from ..families import is_math
from ..families.signatures import PACKED
from ..harness import lists, routes
from ..harness.api import api_rows, compat_family_rows, list_name, parameters
from ..harness.calls import OPERATORS
from ..harness.modules import MEMORY, THREADS
from ..harness.targets import TARGETS
from ..harness.tools import bitcode, llvm, run


def checks_itself(row):
    """Whether it is called in threads.cpp or memory.cpp, and not from a list."""
    if "atomic" in row["name"].lower():
        return row["returns"] == "void" or row["family"] == "vector" or "," not in row["params"]
    return row["family"] in ("grid", "sync", "memory") or row["c_name"] == "dvm_warp_barrier"


def test_every_declared_function_is_called():
    """test_accuracy.py does the same for math, and tests/dropin for its own."""
    called = set()
    for each in (function for listed in lists.EVERY for function in listed.functions()):
        result, *arguments = ("u32" if k in PACKED else k for k in (each.result, *each.arguments))
        name = f"operator{OPERATORS[each.name]}" if each.name in OPERATORS else each.name
        called.add((name, result, *(["*"] if each.judge == "atomic" else arguments)))

    def key(row):
        arguments = [list_name(spelling) for spelling in parameters(row)]
        is_atomic = "atomic" in row["name"].lower()
        return (row["name"], list_name(row["returns"]), *(["*"] if is_atomic else arguments))

    rows = [row for row in compat_family_rows() if row["family"] != "int128"]
    listed = [row for row in rows if not is_math(row["family"]) and not checks_itself(row)]
    assert len(listed) > 3000
    assert [key(row) for row in listed if key(row) not in called] == []


def test_every_other_function_is_reached_from_a_kernel_that_checks_itself(work):
    """They are inlined, so their names are read from the debug information."""
    route = routes.Nvptx("coverage", ("-O0", "-gline-tables-only", "-emit-llvm"), arch="sm_90")
    modules = [route.module(work, module).read_text() for module in (THREADS, MEMORY)]
    reached = set(re.findall(r'DISubprogram\(name: "(\w+)', "".join(modules)))
    rows = [row for row in compat_family_rows() if checks_itself(row)]
    assert len(rows) > 700
    assert [row for row in rows if row["name"] not in reached] == []


@pytest.mark.parametrize("target", TARGETS)
def test_bitcode_exports_the_c_api(target):
    """headers/test_math_linking.py shows that it needs no library until one is called."""

    def symbols(which):
        return set(run(llvm("llvm-nm"), which, "--extern-only", "-j", bitcode(target)).split())

    rows = [row for row in api_rows() if row["api"] == "c" and row[target] != "unsupported"]
    twins = {
        row["name"].replace("dvm_", "dvm_impl_into_")
        for row in rows
        if target in ("amdgcn", "nvptx")
        and row["params"]
        and "unsupported" not in map(row.get, TARGETS)
        and re.fullmatch(
            r"dvm_((b?f16|tf32|e\dm\d(fnuz)?|[iu][24])(x\d+)?|[iu]8x8|[iu]128|[a-z]{3,}\d)",
            row["returns"],
        )
    }
    variables = {"dvm_impl_grid_word"} if target == "amdgcn" else set()
    assert symbols("--defined-only") == {row["name"] for row in rows} | twins | variables


@pytest.mark.parametrize(
    ("target", "function"),
    [("amdgcn", "dvm_shuffle_f32"), ("nvptx", "dvm_is_grid_constant"), ("spirv64", "dvm_clock")],
)
def test_linking_all_of_the_bitcode_asks_no_more_of_the_machine(target, function, tmp_path):
    """Each of these would stop the backend for the target's oldest machine, even if uncalled."""
    run(llvm("llvm-link"), bitcode(target), "-o", tmp_path / "linked.bc")
    linked = run(llvm("llvm-nm"), "-j", tmp_path / "linked.bc").split()
    assert "dvm_min_i32" in linked
    assert function not in linked
