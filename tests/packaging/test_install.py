"""What `ninja install` writes, and what it refuses."""

import os
import re
import shutil
import sys

import pytest

from ..harness.targets import TARGETS
from ..harness.tools import ROOT, complaint, unavailable
from .support import NEW, Tree, attempt, digests, shares_builds

pytestmark = shares_builds

DROP_INS = ("nvptx/libdevice.10.bc", "amdgcn/ocml.bc", "spirv64/devicelib.bc", "host/devicelib.bc")
DROP_INS += ("tuned/nvptx/libdevice.10.bc", "tuned/amdgcn/ocml.bc")


def expected_files(tree, include, data, bitcode, cmake, pkgconfig):
    return {
        *(f"{include}/{name}" for name in digests(tree.out / "include")),
        *(f"{bitcode}/llvm-{NEW}/devmint-{target}.bc" for target in TARGETS),
        *(f"{bitcode}/dropin/{name}" for name in DROP_INS),
        *(f"{data}/{name}" for name in digests(tree.out / "share")),
        f"{data}/devmint/api.csv",
        f"{data}/devmint/api.html",
        f"{cmake}/devmint-config.cmake",
        f"{cmake}/devmint-config-version.cmake",
        f"{pkgconfig}/devmint.pc",
        f"{pkgconfig}/devmint-clang.pc",
        f"{pkgconfig}/devmint-llvm-{NEW}.pc",
    }


def test_default_layout_under_destdir(new_build, tmp_path):
    new_build.ninja("install", DESTDIR=tmp_path / "a stage")
    assert list((tmp_path / "a stage/usr").iterdir()) == [tmp_path / "a stage/usr/local"]
    assert set(digests(tmp_path / "a stage/usr/local")) == expected_files(
        new_build, "include", "share", "lib/devmint", "lib/cmake/devmint", "lib/pkgconfig"
    )


def test_each_directory_is_settable(new_build, tmp_path):
    new_build.ninja(
        "install",
        DESTDIR=tmp_path,
        PREFIX="/p/",
        INCLUDEDIR="inc",
        DATADIR="/elsewhere",
        BITCODEDIR="/p/bc",
        CMAKEDIR="share/cmake",
        PKGCONFIGDIR="../../../pc",
    )
    assert set(digests(tmp_path)) == expected_files(
        new_build, "p/inc", "elsewhere", "p/bc", "p/share/cmake", "pc"
    )


def test_installed_files_are_the_built_ones(new_build, new_prefix):
    assert digests(new_prefix / "include") == digests(new_build.out / "include")
    installed = digests(new_prefix / "lib/devmint")
    assert {name.removeprefix(f"llvm-{NEW}/"): installed[name] for name in installed} == digests(
        new_build.out / "lib"
    )
    tables = {name: new_build.products()[name] for name in ("api.csv", "api.html")}
    assert digests(new_prefix / "share/devmint") == tables | digests(
        new_build.out / "share/devmint"
    )


def test_every_verbatim_header_is_installed_with_or_without_a_suffix(new_prefix):
    verbatim = set(digests(ROOT / "templates/include"))
    assert "redirect/nv/target" in verbatim
    assert verbatim - set(digests(new_prefix / "include/devmint")) == set()


def test_everyone_can_read_it_whatever_the_umask(new_prefix):
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in new_prefix.rglob("*")}
    assert modes == {(True, 0o755), (False, 0o644)}


def test_nothing_installed_names_python_or_a_build_path(new_build, new_prefix):
    for name in digests(new_prefix):
        content = (new_prefix / name).read_bytes()
        for word in (b"python", bytes(ROOT), bytes(new_build.path), b"first place"):
            assert word not in content, name


def test_the_man_page_has_every_option_of_every_command(new_build, tmp_path):
    new_build.ninja("install-manual", PREFIX=tmp_path)
    assert digests(tmp_path / "share/doc/devmint/docs") == digests(ROOT / "docs")
    page = (tmp_path / "share/man/man1/devmint.1").read_text().replace("\\-", "-")

    def help_of(*command):
        return attempt(sys.executable, "-m", "gen", *command, "--help", cwd=ROOT).stdout

    commands = re.findall(r"(?m)^    (\w+)  ", help_of())
    assert len(commands) == 9
    for command in commands:
        section = page.split(f".SS devmint {command}\n")[1].split("\n.S")[0]
        assert set(re.findall(r"--\w+", help_of(command))) == set(re.findall(r"--\w+", section))


def test_the_quick_check_passes_until_a_file_is_wrong(new_build, new_prefix, tmp_path):
    prefix = shutil.copytree(new_prefix, tmp_path / "prefix")
    new_build.ninja("check-install", PREFIX=prefix)
    (prefix / f"lib/devmint/llvm-{NEW}/devmint-amdgcn.bc").write_text("cut short")
    assert "devmint-amdgcn.bc" in complaint(new_build.attempt("check-install", PREFIX=prefix))


def test_headers_install_with_no_clang(new_build, new_prefix, tmp_path):
    new_build.ninja("install-headers", PREFIX=tmp_path, CLANG="no-such-clang")
    everything = digests(new_prefix)
    compiled = {name for name in everything if f"llvm-{NEW}" in name or "/dropin/" in name}
    shared = {name: everything[name] for name in everything.keys() - compiled}
    assert digests(tmp_path) == shared


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"PREFIX": "usr"}, "PREFIX=usr must be an absolute path"),
        ({"PREFIX": "~/.local"}, "must be an absolute path"),
        ({"INCLUDEDIR": "a;b"}, "cannot take ';'"),
        ({"LIBDIR": "$ORIGIN"}, "cannot take '$'"),
    ],
)
def test_bad_variable_is_refused(new_build, tmp_path, variables, message):
    assert message in complaint(new_build.attempt("install", DESTDIR=tmp_path, **variables))
    assert not any(tmp_path.iterdir())


def test_obstacle_leaves_an_earlier_installation_as_it_was(new_build, tmp_path):
    (tmp_path / "include/devmint").mkdir(parents=True)
    (tmp_path / "include/devmint/devmint.h").write_text("earlier")
    (tmp_path / "share").write_text("in the way")
    before = digests(tmp_path), set(tmp_path.rglob("*"))
    message = complaint(new_build.attempt("install", PREFIX=tmp_path))
    assert f"{tmp_path}/share: is a file" in message
    assert (digests(tmp_path), set(tmp_path.rglob("*"))) == before


def test_unwritable_directory_is_refused(new_build, tmp_path):
    locked = tmp_path / "share"
    locked.mkdir(mode=0o555)
    # Modes bind root only without this capability.
    under = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if attempt(*under, "test", "!", "-w", locked).returncode:
        unavailable("no directory can be made unwritable here")
    message = complaint(new_build.attempt("install", under=under, PREFIX=tmp_path))
    assert f"{locked}/devmint/api.csv: cannot write: Permission denied" in message
    assert list(tmp_path.rglob("*")) == [locked]


@pytest.mark.slow
def test_bitcode_is_never_filed_under_another_major(new_build, old_build, tmp_path):
    tree = Tree(shutil.copytree(new_build.path, tmp_path / "tree"), NEW)
    shutil.copy(old_build.out / "lib/devmint-host.bc", tree.out / "lib")
    message = complaint(tree.attempt("install", PREFIX=tmp_path / "prefix"))
    assert "devmint-host.bc is from clang 19, but this build uses clang 22" in message
    assert not (tmp_path / "prefix").exists()
