"""The builds that the packaging tests share. None touches the checkout's own out/."""

import shutil

import pytest

from ..harness.tools import OUT, need
from .support import NEW, OLD, Tree, copy_sources


@pytest.fixture(scope="session")
def new_build(tmp_path_factory):
    need(f"clang-{NEW}")
    tree = Tree(copy_sources(tmp_path_factory.mktemp("new")), NEW)
    # Starting from the checkout's build saves one. test_dist.py compares it with a clean one.
    others = shutil.ignore_patterns("devmint-*-*.bc")
    for name in ("build", "lib"):
        shutil.copytree(OUT / name, tree.out / name, ignore=others)
    tree.ninja(PYTHONHASHSEED=1)
    return tree


@pytest.fixture(scope="session")
def old_build(new_build, tmp_path_factory):
    """The same build after a change of clang, as a packager of two majors makes it."""
    need(f"clang-{OLD}")
    tree = Tree(shutil.copytree(new_build.path, tmp_path_factory.mktemp("old") / "tree"), OLD)
    tree.ninja()
    return tree


@pytest.fixture(scope="session")
def new_prefix(new_build, tmp_path_factory):
    """Installed with the newer clang, then moved. Tests only read it."""
    folder = tmp_path_factory.mktemp("prefix")
    new_build.ninja("install", PREFIX=folder / "first place")
    return (folder / "first place").rename(folder / "second place")


@pytest.fixture(scope="session")
def tarballs(new_build):
    new_build.ninja("dist")
    return new_build.out / "dist"
