"""The command of CONTRIBUTING.md passes a right family, and fails one with a wrong body."""

import shutil
import sys

from ..harness.tools import ROOT, attempt, complaint, output


def family_loop(name, checkout=ROOT):
    return attempt(sys.executable, "-B", "-m", "tests.family", name, cwd=checkout)


def test_a_right_family_passes():
    assert output(family_loop("minmax")).endswith("minmax: passed\n")


def test_an_edit_is_tested_without_a_build(tmp_path):
    for folder in ("examples", "gen", "spec", "templates", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "out").mkdir()
    shutil.copy(ROOT / "out/api.csv", tmp_path / "out")
    bodies = tmp_path / "templates/c/dot/dot.c"
    bodies.write_text(bodies.read_text().replace("total = sum;", "total = sum / 2;"))
    assert "dot: FAILED" in complaint(family_loop("dot", tmp_path))


def test_an_unknown_family_gets_the_list():
    assert "minmax" in complaint(family_loop("nosuch"))
