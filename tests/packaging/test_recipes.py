"""The distribution recipes. Packages go under a scratch root, never onto the system."""

import json
import os
import pwd
import re
import shutil
import tempfile
from pathlib import Path

import pytest

from ..harness.tools import ROOT, need, unavailable
from .consumers import EXPECTED, build_with_cmake, output_with_pkg_config
from .support import NEW, OLD, VERSION, attempt, digests, run

SYSTEM_PYTHON = "/usr/bin/python3"
TARBALL = f"devmint-{VERSION}.tar.gz"


@pytest.mark.parametrize(
    ("recipe", "pattern"),
    [
        ("debian/changelog", r"devmint \((.*)-\w+\)"),
        ("rpm/devmint.spec", r"Version: +(.*)"),
        ("arch/PKGBUILD", r"pkgver=(.*)"),
        ("conda/recipe.yaml", r'version: "(.*)"'),
    ],
)
def test_recipe_has_the_projects_version(recipe, pattern):
    assert re.search(pattern, (ROOT / "packaging" / recipe).read_text())[1] == VERSION


@pytest.fixture
def distro_env():
    """A distribution builds with its own Python."""
    if attempt(SYSTEM_PYTHON, "-c", "import jinja2").returncode:
        unavailable(f"{SYSTEM_PYTHON} lacks Jinja2")
    # Debian's pip alone would install under /usr/local.
    return {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEB_PYTHON_INSTALL_LAYOUT": "deb"}


def assert_usable(prefix, major, build):
    found = build_with_cmake(build, prefix, f"clang-{major}", *cmake_hint(prefix))
    assert (found["major"], found["ran"]) == (str(major), ["with_bitcode", "with_headers"])
    assert len(list(prefix.rglob("dropin/**/*.bc"))) == 6
    (pc,) = prefix.rglob("devmint.pc")
    assert output_with_pkg_config(build, pc.parent, f"clang-{major}", major) == EXPECTED


def assert_has_the_command(prefix, env):
    (packages,) = prefix.glob("lib/python3*/*-packages")
    explained = run(
        prefix / "bin/devmint", "explain", "dvm_min_i32", env=env | {"PYTHONPATH": packages}
    )
    assert "b < a ? b : a" in explained
    assert list(prefix.glob("share/man/man1/devmint.1*"))
    assert list(prefix.glob("share/doc/devmint/docs/porting.md*"))


def cmake_hint(prefix):
    """Debian's CMake does not look in lib64."""
    return [f"-Ddevmint_DIR={folder}" for folder in prefix.glob("lib64/cmake/devmint")]


@pytest.mark.slow
def test_debian(tarballs, new_build, distro_env, tmp_path):
    for tool in ("dpkg-buildpackage", "lintian"):
        need(tool)
    shutil.copy(tarballs / TARBALL, tmp_path / f"devmint_{VERSION}.orig.tar.gz")
    run("tar", "-xf", tarballs / TARBALL, "-C", tmp_path)
    source = tmp_path / f"devmint-{VERSION}"
    shutil.copytree(source / "packaging/debian", source / "debian")
    dependencies = attempt("dpkg-checkbuilddeps", cwd=source)
    if dependencies.returncode:
        unavailable(dependencies.stdout)
    run("dpkg-buildpackage", "--no-sign", cwd=source, env=distro_env)
    run("lintian", "--fail-on", "error,warning", *tmp_path.glob("*.changes"), env=distro_env)

    (generator,) = tmp_path.glob("devmint_*.deb")
    libraries = list(tmp_path.glob("libdevmint-*.deb"))
    assert len(libraries) == 4
    # This root holds no Python, so dpkg would refuse a library package that depended on one.
    root = tmp_path / "root"
    (root / "var/lib/dpkg").mkdir(parents=True)
    dpkg = ["dpkg", f"--root={root}", f"--log={tmp_path}/dpkg.log", "--force-not-root"]
    run(*dpkg, "--install", *libraries, env=distro_env)
    for major in (OLD, NEW):
        assert_usable(root / "usr", major, tmp_path / f"build-{major}")

    run("dpkg-deb", "--extract", generator, root)
    env = distro_env | {"PYTHONPATH": root / "usr/lib/python3/dist-packages"}
    run(root / "usr/bin/devmint", "generate", cwd=tmp_path, env=env)
    assert digests(tmp_path / "out/include") == digests(new_build.out / "include")
    assert_has_the_command(root / "usr", distro_env)
    assert "python3-jinja2" in run("dpkg-deb", "--field", generator, "Depends")


@pytest.mark.slow
def test_rpm(tarballs, distro_env, tmp_path):
    for tool in ("rpmbuild", "bsdtar"):
        need(tool)
    macros = {
        "_topdir": tmp_path,
        "_dbpath": tmp_path / "db",
        "_sourcedir": tarballs,
        "clang": f"clang-{NEW}",
    }
    defines = [f"--define={name} {value}" for name, value in macros.items()]
    # The build tools are not in RPM's database unless they came as RPMs.
    run(
        "rpmbuild", "-ba", "--nodeps", *defines, ROOT / "packaging/rpm/devmint.spec", env=distro_env
    )
    packages = sorted(tmp_path.glob("RPMS/*/*.rpm"))
    query = ["rpm", *defines, "--query", "--package"]
    assert (
        run(*query, *packages, "--queryformat=%{NAME} ")
        == f"devmint devmint-bitcode-llvm{NEW} devmint-devel devmint-dropin "
    )
    assert "python" not in run(*query, *packages[1:], "--requires")
    for package in packages:
        run("bsdtar", "-xf", package, "-C", tmp_path)
    assert_usable(tmp_path / "usr", NEW, tmp_path / "consumer")
    assert_has_the_command(tmp_path / "usr", distro_env)


@pytest.mark.slow
def test_arch(tarballs, distro_env, tmp_path):
    for tool in ("makepkg", "pacman", "bsdtar", "fakeroot"):
        need(tool)
    # makepkg is not for root, and no other user can enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="devmint-") as name:
        folder = Path(name)
        for path in (tarballs / TARBALL, ROOT / "packaging/arch/PKGBUILD"):
            (folder / path.name).write_bytes(path.read_bytes())
        identity = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (folder, *folder.iterdir()):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        env = distro_env | {"HOME": folder, "TMPDIR": folder, "CLANG": f"clang-{NEW}"}
        run("makepkg", "--nodeps", cwd=folder, env=env, **identity)
        (package,) = folder.glob("devmint-*.pkg.tar*")
        run("bsdtar", "-xf", package, "-C", tmp_path)
    assert "depend = python-jinja" in (tmp_path / ".PKGINFO").read_text().splitlines()
    assert_usable(tmp_path / "usr", NEW, tmp_path / "consumer")
    assert_has_the_command(tmp_path / "usr", distro_env)


@pytest.mark.slow
def test_conda_recipe_renders(new_build, tarballs, tmp_path):
    """A real build fetches its compiler, and tests use no network."""
    recipe = new_build.path / "packaging/conda/recipe.yaml"
    quiet = ["--render-only", "--log-style=plain", "--quiet", f"--output-dir={tmp_path}"]
    text = run("rattler-build", "build", f"--recipe={recipe}", *quiet)
    (output,) = json.loads(text[text.index("[\n") :])
    rendered = output["recipe"]
    assert (recipe.parent / rendered["source"][0]["path"]).samefile(tarballs / TARBALL)
    assert f"clang-{NEW}" in rendered["requirements"]["build"]
    assert "python" in rendered["requirements"]["run"]
