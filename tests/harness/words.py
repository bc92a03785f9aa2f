"""Runs one block of a kernel on a device, for a test that works the expected words out itself."""

import pytest

from .routes import NO_DEVICE
from .tools import ROOT, attempt, unavailable

DRIVER = ROOT / "tests/kernels/print_words.c"


def words_after(route, work, module, kernel, threads, count):
    """Word i starts as i."""
    program = route.program(work, module, DRIVER)
    result = attempt(*program.command, kernel, threads, count, env=program.env)
    if result.returncode == NO_DEVICE:
        (pytest.skip if route.target == "nvptx" else unavailable)(result.stderr.split("\n")[0])
    assert result.returncode == 0, result.stderr
    return [int(word) for word in result.stdout.split()]
