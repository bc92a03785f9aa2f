"""Built-in spec files are read in a stated order, and their names and folders mean nothing."""

import shutil

import pytest

from gen.base import paths
from gen.pipeline import build, text_files
from gen.read.built_in import spec_files

from ..harness.specs import SMALL, faults, files_of, write_spec
from ..harness.tools import ROOT


def test_every_spec_file_is_listed_once():
    exports = paths.SPEC.glob("exports/*.toml")
    assert sorted([*spec_files(), *exports]) == sorted(paths.SPEC.rglob("*.toml"))


def as_named(files):
    return {file.relative_to(ROOT / "spec"): file for file in files}


@pytest.fixture
def relist(tmp_path, monkeypatch):
    """Makes the built-in spec consist of copies of files, under other paths."""

    def list_as(files):
        for name, source in files.items():
            (tmp_path / "spec" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, tmp_path / "spec" / name)
        (tmp_path / "spec/order.txt").write_text("".join(f"{name}\n" for name in files))
        monkeypatch.setattr(paths, "SPEC", tmp_path / "spec")
        monkeypatch.setattr(paths, "SPEC_ORDER", tmp_path / "spec/order.txt")

    return list_as


def test_renamed_files_give_the_same_library(relist, tmp_path):
    files = files_of(*SMALL)
    relist(as_named(files))
    before = text_files(build())
    relist({f"folder{9 - n % 3}/file{99 - n}.toml": file for n, file in enumerate(files)})
    assert text_files(build()) == before


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_the_override_that_is_listed_later_comes_first(order, relist, tmp_path):
    override = '[[override]]\nname = "ceil_f32"\nlower = [{{ when = ["clang"], builtin = "{}" }}]'
    added = {f"math/{n}.toml": write_spec(tmp_path, override.format(n), f"{n}.toml") for n in order}
    relist(as_named(files_of(*SMALL)) | added)
    assert [each.detail for each in build().ops["ceil_f32"].implementations[:2]] == [*order[::-1]]


def test_a_built_in_file_names_its_family(relist, tmp_path):
    text = '[[op]]\nname = "f"\nsig = "i32(i32 x)"\ndoc = "."\nlower = [{ operator = "cast" }]'
    relist(as_named(files_of()) | {"mine.toml": write_spec(tmp_path, text)})
    (message,) = faults()
    assert "names its family" in message
