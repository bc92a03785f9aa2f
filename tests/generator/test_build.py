"""build.ninja and ./bootstrap, in a copy of the checkout with only two small families."""

import re
import shutil
import sys
from contextlib import contextmanager

import pytest

from ..harness.specs import files_of
from ..harness.targets import TARGETS
from ..harness.tools import ROOT, attempt, complaint, llvm, need, run

pytestmark = pytest.mark.xdist_group("build")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "a checkout"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".tools", "out", "tests"))
    kept = (file.relative_to(ROOT / "spec") for file in files_of("bits", "half", "integer"))
    (folder / "spec/order.txt").write_text("".join(f"{file}\n" for file in kept))
    return folder


@contextmanager
def extra_spec_file(checkout, text):
    order, file = checkout / "spec/order.txt", checkout / "spec/extra/more.toml"
    listed = order.read_text()
    file.parent.mkdir()
    file.write_text(text)
    order.write_text(f"{listed}extra/more.toml\n")
    yield file
    order.write_text(listed)
    shutil.rmtree(file.parent)


@pytest.fixture
def ninja(checkout):
    """Builds, and says which steps ran besides the probe."""

    def build(**env):
        output = run("ninja", "bitcode", cwd=checkout, env={"PYTHON": sys.executable, **env})
        return sorted(
            map("".join, re.findall(r"\] (?:(Generating)|Compiling \S+-(\w+)\.bc)", output))
        )

    build()
    return build


def test_a_second_run_does_nothing_and_git_sees_only_the_table(ninja, checkout):
    assert ninja() == []
    run("git", "init", "-q", cwd=checkout)
    new = run("git", "status", "--porcelain", "--untracked-files=all", cwd=checkout).splitlines()
    assert [
        line for line in new if not (ROOT / line[3:]).exists() or line[3:].startswith("out/")
    ] == ["?? out/api.csv"]


def test_touching_the_spec_compiles_nothing(ninja, checkout):
    (checkout / "spec/half.toml").touch()
    assert (ninja(), ninja()) == (["Generating"], [])


def test_a_change_for_one_target_compiles_that_one(ninja, checkout):
    spec = checkout / "spec/half.toml"
    spec.write_text(spec.read_text().replace('"cvt.f32.f16"', '"cvt.ftz.f32.f16"'))
    assert ninja() == ["Generating", "nvptx"]


def test_a_spec_file_comes_and_goes(ninja, checkout):
    with extra_spec_file(checkout, "format = 1\n[family.extra]\n") as file:
        ninja()
        assert (checkout / "out/include/devmint/host/extra.h").exists()
        file.touch()
        assert ninja() == ["Generating"]
    ninja()
    assert not list(checkout.glob("out/**/extra.h"))
    assert ninja() == []


def test_lost_outputs_come_back(ninja, checkout):
    (checkout / "out/include/devmint/half.h").unlink()
    (checkout / "out/lib/devmint-host.bc").unlink()
    assert (ninja(), ninja()) == (["Generating", "host"], [])


def test_another_clang_compiles_everything(ninja):
    ninja(CLANG=need("clang-22"))
    assert ninja(CLANG=need("clang-19")) == sorted(TARGETS)


def test_a_cross_build_has_host_bitcode_for_the_other_cpu(ninja, checkout):
    ninja(HOST_TRIPLE="aarch64-linux-gnu")
    for target, cpu in {"host": "aarch64", "nvptx": "nvptx64"}.items():
        text = run(llvm("llvm-dis"), checkout / f"out/lib/devmint-{target}.bc", "-o", "-")
        assert f'target triple = "{cpu}-' in text


def test_a_bad_spec_fails_until_it_is_mended(ninja, checkout):
    with extra_spec_file(checkout, "format = 1\n[tpye.a]\n"):
        for _ in range(2):
            result = attempt("ninja", cwd=checkout, env={"PYTHON": sys.executable})
            assert result.returncode != 0
            assert (
                "spec/extra/more.toml:2: unknown key 'tpye'; did you mean 'type'?" in result.stdout
            )
    assert ninja() == ["Generating"]


def test_a_spec_without_their_families_has_no_drop_in_libraries(checkout):
    result = attempt("ninja", "dropin", cwd=checkout, env={"PYTHON": sys.executable})
    assert "the spec lacks a family that spec/exports/ needs" in complaint(result)


def test_bootstrap_lists_what_it_cannot_install(checkout, tmp_path):
    for tool in ("dirname", "cut", "id", "sed"):
        (tmp_path / tool).symlink_to(need(tool))
    result = attempt(
        "/bin/sh",
        "bootstrap",
        cwd=checkout,
        env={"PATH": str(tmp_path), "PYTHON": "none", "CLANG": ""},
    )
    assert result.returncode == 1
    assert (
        "Missing, by their Debian names: ninja-build python3 python3-jinja2 clang-22"
        in result.stderr
    )
