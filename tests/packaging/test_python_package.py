"""The generator, installed away from the checkout."""

import os
import subprocess
import sys
import zipfile

import pytest

from .support import NEW, VERSION, copy_sources, digests, run, shares_builds

pytestmark = shares_builds

PIP = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-index", "--no-build-isolation", "--no-deps"]


def build_wheel(source, folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source)
    return folder / f"devmint-{VERSION}-py3-none-any.whl"


def packaged(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if ".dist-info/" not in name}


def install(requirement, folder):
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", folder, requirement)
    return folder


def devmint(site, *arguments):
    env = {"PYTHONPATH": site, "CLANG": f"clang-{NEW}"}
    return run(site / "bin/devmint", *arguments, cwd=site.parent, env=env)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_sources(tmp_path_factory.mktemp("checkout"))


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    return build_wheel(checkout, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("from-wheel") / "site")


def test_wheel_holds_every_file_of_the_generator(checkout, wheel):
    tracked = run("git", "ls-files", "gen", "spec", "templates", cwd=checkout).splitlines()
    assert {"templates/trial/main.c", "templates/include/redirect/nv/target"} <= set(tracked)
    assert packaged(wheel) == {f"devmint/{name.removeprefix('gen/')}" for name in tracked}


def test_building_a_wheel_leaves_the_checkout_clean(checkout, wheel):
    assert run("git", "status", "--porcelain", "--ignored", cwd=checkout) == ""


def test_sdist_gives_the_same_wheel_with_new_subpackages_too(wheel, tmp_path):
    source = copy_sources(tmp_path / "source")
    added = ["gen/later/__init__.py", "gen/later/deep/module.py", "spec/later/family.toml"]
    for name in added:
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).write_text("# added\n")
    # This makes an sdist, and then a wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=source)
    assert packaged(tmp_path / wheel.name) == packaged(wheel) | {
        f"devmint/{name.removeprefix('gen/')}" for name in added
    }


@pytest.mark.slow
def test_from_a_wheel_it_generates_the_checkouts_bytes(from_wheel, new_build, tmp_path):
    built = new_build.products()
    devmint(from_wheel, "generate", "--out", tmp_path / "text")
    assert digests(tmp_path / "text") == {n: built[n] for n in built if not n.startswith("lib/")}
    devmint(from_wheel, "generate", "--bitcode", "--target", "spirv64", "--out", tmp_path / "one")
    assert digests(tmp_path / "one/lib") == {"devmint-spirv64.bc": built["lib/devmint-spirv64.bc"]}


def test_from_a_git_url_it_generates_the_checkouts_bytes(checkout, from_wheel, new_build, tmp_path):
    site = install(f"git+{checkout.as_uri()}", tmp_path / "site")
    assert digests(site / "devmint") == digests(from_wheel / "devmint")
    devmint(site, "generate")
    built = new_build.products()
    assert digests(tmp_path / "out") == {n: built[n] for n in built if not n.startswith("lib/")}


def test_version_and_help(from_wheel):
    assert devmint(from_wheel, "--version") == f"devmint {VERSION}\n"
    text = devmint(from_wheel, "--help")
    for word in ("usage: devmint", "generate", "table", "explain", "diff", "check", "examples:"):
        assert word in text


def test_closed_pipe(from_wheel):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        result = subprocess.run(
            [from_wheel / "bin/devmint", "schema"],
            env=os.environ | {"PYTHONPATH": str(from_wheel), "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=pipe,
            stderr=subprocess.PIPE,
            timeout=600,
            check=False,
        )
    assert (result.returncode, result.stderr) == (0, b"")
