"""The tarballs, and that a build from one gives the same bytes under other conditions."""

import shutil
import tarfile

import pytest

from ..harness.tools import ROOT, complaint, need, unavailable
from .consumers import EXPECTED, build_with_cmake, output_with_pkg_config
from .support import NEW, VERSION, Tree, attempt, digests, run, shares_builds

pytestmark = shares_builds

SOURCE = f"devmint-{VERSION}"
VENDOR = f"devmint-{VERSION}-llvm{NEW}"
OFFLINE = ["unshare", "--map-root-user", "--net"]


def unpack(tarballs, name, folder):
    run("tar", "-xf", tarballs / f"{name}.tar.gz", "-C", folder)
    return folder / name


def members(path):
    with tarfile.open(path) as archive:
        return archive.getmembers()


def can_go_offline():
    return shutil.which(OFFLINE[0]) and attempt(*OFFLINE, "true").returncode == 0


@pytest.fixture(scope="module")
def rebuilt(tarballs, tmp_path_factory):
    """Built with no git, in another directory, year, zone, locale and hash seed."""
    need("faketime")
    folder = tmp_path_factory.mktemp("rebuilt") / "d\u00e9j\u00e0 vu"
    folder.mkdir()
    tree = Tree(unpack(tarballs, SOURCE, folder), NEW)
    tree.ninja(
        "dist",
        under=[*(OFFLINE if can_go_offline() else []), "faketime", "-f", "+400d"],
        NO_FAKE_STAT=1,
        TZ="XXX-14",
        LC_ALL="C",
        PYTHONUTF8=0,
        PYTHONHASHSEED=2,
        PREFIX="/ignored/by/dist",
    )
    return tree


@pytest.mark.slow
def test_build_is_reproducible(new_build, rebuilt):
    assert rebuilt.products() == new_build.products()


@pytest.mark.slow
def test_tarballs_are_reproducible(tarballs, rebuilt):
    assert set(digests(tarballs)) == {f"{SOURCE}.tar.gz", f"{VENDOR}.tar.gz"}
    assert digests(rebuilt.out / "dist") == digests(tarballs)


@pytest.mark.slow
def test_build_needs_no_network(rebuilt):
    if not can_go_offline():
        unavailable("unshare cannot make a network namespace here")
    assert (rebuilt.out / f"dist/{VENDOR}.tar.gz").is_file()


def test_vendor_tarball_is_a_prefix_with_the_licence(tarballs, new_prefix, tmp_path):
    vendored = unpack(tarballs, VENDOR, tmp_path)
    found = digests(vendored)
    assert (vendored / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    del found["LICENSE"]
    assert found == digests(new_prefix)
    assert "with_bitcode" in build_with_cmake(tmp_path / "build", vendored, f"clang-{NEW}")["ran"]
    assert output_with_pkg_config(tmp_path, vendored / "lib/pkgconfig", "gcc") == EXPECTED


def test_source_tarball_holds_what_git_tracks(new_build, tarballs):
    listed = members(tarballs / f"{SOURCE}.tar.gz")
    modes = {member.name: member.mode for member in listed if member.isfile()}
    tracked = run("git", "ls-files", cwd=new_build.path).splitlines()
    assert set(modes) == {f"{SOURCE}/{name}" for name in tracked}
    assert (modes[f"{SOURCE}/bootstrap"], modes[f"{SOURCE}/LICENSE"]) == (0o755, 0o644)


def test_source_date_epoch(new_build, tmp_path):
    tree = Tree(shutil.copytree(new_build.path, tmp_path / "tree"), NEW)
    tree.ninja("dist-source", SOURCE_DATE_EPOCH=1234567890)
    listed = members(tree.out / f"dist/{SOURCE}.tar.gz")
    assert {(member.mtime, member.uid, member.uname) for member in listed} == {(1234567890, 0, "")}
    message = complaint(tree.attempt("dist-source", SOURCE_DATE_EPOCH="today"))
    assert "SOURCE_DATE_EPOCH=today must be" in message
