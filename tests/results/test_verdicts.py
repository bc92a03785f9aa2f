"""What judges other commands tells a crash, and a run of nothing, from a success or a refusal."""

import shutil
import sys

import pytest

from ..bundle.script import piped
from ..harness.tools import ROOT, attempt, complaint


@pytest.mark.parametrize(
    "script", ["pass", "raise ValueError", "import os; os.kill(os.getpid(), 9)"]
)
def test_a_crash_or_a_success_is_no_refusal(script):
    with pytest.raises(AssertionError):
        complaint(attempt(sys.executable, "-c", script))


@pytest.mark.parametrize(
    ("tests", "counts", "status"),
    [
        (piped("echo right", "grep right") + "\n", "1 passed, 0 failed", 0),
        (piped("echo right; exit 3", "grep right") + "\n", "0 passed, 1 failed", 1),
        ("", "0 passed, 0 failed", 1),
    ],
    ids=["right", "right-and-then-a-crash", "nothing"],
)
def test_the_bundles_verdict(tests, counts, status, tmp_path):
    shutil.copy(ROOT / "tests/bundle/run.sh", tmp_path / "run")
    (tmp_path / "tests.txt").write_text(tests)
    result = attempt(tmp_path / "run")
    assert (result.stdout.splitlines()[-1], result.returncode) == (counts, status)
