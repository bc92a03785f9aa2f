"""The portable functions leave a compiler nothing to fuse, rewrite or approximate."""

import re

import pytest

from ..families.portable.programs import FOLDER
from ..harness.api import api_rows
from ..harness.routes import V3
from ..harness.tools import INCLUDE, bitcode, clang, llvm, need, run


@pytest.fixture(scope="module")
def functions():
    """The IR of each function in nvptx's bitcode, where a rounded operation is a call."""
    text = run(llvm("llvm-dis"), bitcode("nvptx"), "-o", "-")
    return dict(re.findall(r"^define [^@]*@(\w+)(\(.*?^})", text, re.MULTILINE | re.DOTALL))


def with_callees(name, functions):
    callees = set(re.findall(r"@(dvm_\w+)\(", functions[name])) - {name}
    return functions[name] + "".join(with_callees(callee, functions) for callee in callees)


def names_in(*families):
    names = [row["name"] for row in api_rows() if row["family"] in families and row["api"] == "c"]
    assert "dvm_portable_sin_f32" in names
    return names


def test_no_body_uses_a_bare_operator(functions):
    bare = re.compile(r"= (fadd|fsub|fmul|fdiv(?! double 1\.0+e\+00,)|frem) |@llvm\.fmuladd")
    names = names_in("portable", "portable_special")
    assert [name for name in names if bare.search(with_callees(name, functions))] == []


def test_only_the_double_functions_use_double(functions):
    def uses_double(name):
        return "double" in with_callees(name, functions)

    names = names_in("portable")
    assert list(filter(uses_double, names)) == [name for name in names if name.endswith("_f64")]


@pytest.mark.skipif(not V3, reason="this processor has no FMA to fuse with")
def test_no_flag_or_caller_changes_a_bit(tmp_path):
    def printed(compiler, *flags):
        # Linked apart, since -ffast-math would add start-up code that flushes subnormals.
        run(compiler, *flags, *V3, INCLUDE, "-c", FOLDER / "callers.c", "-o", tmp_path / "t.o")
        run(compiler, tmp_path / "t.o", "-o", tmp_path / "t")
        return run(tmp_path / "t")

    unfused = printed(clang(), "-O0", "-ffp-contract=off")
    assert unfused.startswith("0 failures")
    assert printed(need("gcc"), "-O2", "-ffp-contract=fast") == unfused
    assert printed(clang(), "-O2", "-ffast-math") == unfused
