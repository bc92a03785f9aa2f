"""Packagers use their own clang."""

import re

import pytest

from ..harness.targets import TARGETS, machine
from ..harness.tools import complaint
from .consumers import (
    DECLARE_ONLY,
    EXPECTED,
    SOURCE,
    build_with_cmake,
    configure,
    link_flags,
    output_with_pkg_config,
)
from .support import NEW, OLD, Tree, attempt, copy_sources, digests, run, shares_builds

pytestmark = shares_builds

USER_FLAGS = {target: machine(target) for target in TARGETS}
USER_FLAGS["nvptx"] = machine("nvptx", "sm_75", ptx=63)


@pytest.fixture(params=[pytest.param("old_build", marks=pytest.mark.slow), "new_build"])
def build(request):
    return request.getfixturevalue(request.param)


def linking(clang, tree, target, *flags):
    """Compiles a caller to IR, with the target's bitcode linked in."""
    library = [f"-I{tree.out}/include", *link_flags(tree.out / f"lib/devmint-{target}.bc")]
    output = ["-S", "-emit-llvm", SOURCE / "device.c", "-o", "-"]
    return attempt(clang, *USER_FLAGS[target], DECLARE_ONLY, *library, *flags, *output)


def assert_linked(result):
    assert result.returncode == 0, result.stdout
    assert re.search(r"^define .*@smaller\(", result.stdout, re.MULTILINE)
    assert not re.search(r"^declare .*@dvm_", result.stdout, re.MULTILINE)


@pytest.mark.parametrize("target", TARGETS)
def test_each_clang_builds_bitcode_that_it_can_link(build, target):
    assert_linked(linking(build.clang, build, target))


def test_too_old_a_clang_is_told_the_version_needed(tmp_path):
    mock = tmp_path / "clang"
    mock.write_text("#!/bin/sh\necho 'Debian clang version 14.0.6'\n")
    mock.chmod(0o755)
    tree = Tree(copy_sources(tmp_path / "tree"), NEW)
    message = complaint(tree.attempt("-j1", "out/build/clang.json", "all", CLANG=mock))
    assert "is clang 14" in message
    assert "needs clang 19 or later" in message
    assert not (tree.out / "lib").exists()


def test_r50_cmake_names_both_versions(new_prefix, tmp_path):
    result = configure(tmp_path, new_prefix, f"clang-{OLD}", "-DFIND_ARGUMENTS=bitcode")
    assert re.search(rf"LLVM\s+{NEW}\b.*LLVM\s+{OLD}\b", complaint(result), re.DOTALL)


def test_r50_clang_names_both_versions(new_build):
    message = complaint(linking(f"clang-{OLD}", new_build, "amdgcn"))
    assert re.search(rf"LLVM ?{NEW}\..*LLVM ?{OLD}\.", message)


def test_r50_headers_alone_serve_the_older_clang(new_prefix, tmp_path):
    found = build_with_cmake(tmp_path, new_prefix, f"clang-{OLD}")
    assert found["ran"] == ["with_headers"]
    assert found["amdgcn"] == ""
    assert "devmint: headers only" in found["log"]


@pytest.mark.slow
def test_r51_side_by_side(old_build, new_build, new_prefix, tmp_path):
    prefix = tmp_path / "prefix"
    old_build.ninja("install", PREFIX=prefix)
    old, new = digests(prefix), digests(new_prefix)
    assert [name for name in old.keys() & new.keys() if old[name] != new[name]] == []

    new_build.ninja("install-bitcode", PREFIX=prefix, DESTDIR=tmp_path / "stage")
    assert digests(tmp_path / "stage" / prefix.relative_to("/")).keys() == new.keys() - old.keys()

    new_build.ninja("install", PREFIX=prefix)
    assert digests(prefix) == old | new
    for major in (OLD, NEW):
        clang = f"clang-{major}"
        found = build_with_cmake(tmp_path / clang, prefix, clang)
        assert (found["major"], found["ran"]) == (str(major), ["with_bitcode", "with_headers"])
        assert output_with_pkg_config(tmp_path, prefix / "lib/pkgconfig", clang, major) == EXPECTED


@pytest.mark.parametrize("version", [5, 6])
def test_r53_links_into_code_object_version(build, version):
    result = linking(build.clang, build, "amdgcn", f"-mcode-object-version={version}")
    assert_linked(result)
    assert re.findall(r'code_object_version", i32 (\d+)', result.stdout) == [f"{version}00"]


def test_r53_library_sets_no_code_object_version(build):
    text = run(f"llvm-dis-{NEW}", build.out / "lib/devmint-amdgcn.bc", "-o", "-")
    assert "@dvm_min_i32(" in text
    assert "code_object_version" not in text
    assert "__oclc_ABI_version" not in text
