"""examples/lebesgue gives the true constant, and the same digits on every target."""

import math
import re
from fractions import Fraction

import pytest

from ..harness import routes
from ..harness.examples import scratch_checkout
from ..harness.modules import LEBESGUE, main_of
from ..harness.tools import ROOT, run

NODES = [Fraction((2 * i - 10) / 10) for i in range(11)]
SAMPLES = 2**20


def lebesgue_function(sample):
    x = Fraction(2 * sample - SAMPLES, SAMPLES)
    return sum(abs(math.prod((x - b) / (a - b) for b in NODES if b != a)) for a in NODES)


def exact_constant():
    """The function is even, and has its highest peak between the first two nodes."""
    low, high = 0, SAMPLES // 10
    while low < high:
        middle = (low + high) // 2
        low, high = (
            (middle + 1, high)
            if lebesgue_function(middle) < lebesgue_function(middle + 1)
            else (low, middle)
        )
    return float(lebesgue_function(low))


def run_readme_commands(folder):
    commands = re.search(r"```sh\n(cc [^`]*lebesgue[^`]*)```", (ROOT / "README.md").read_text())[1]
    return run("sh", "-ec", commands, cwd=scratch_checkout(folder))


@pytest.fixture(scope="module")
def on_the_host(tmp_path_factory):
    return run_readme_commands(tmp_path_factory.mktemp("readme"))


def test_the_readme_command_gives_the_constant(on_the_host):
    assert float(on_the_host.split()[-1]) == pytest.approx(exact_constant(), rel=1e-14)
    assert on_the_host.strip() in (ROOT / "README.md").read_text()


@pytest.mark.parametrize(
    "route", [r for r in routes.BASIC if "-O2" in r.flags], ids=lambda route: route.id
)
def test_every_target_prints_the_same(route, on_the_host, work):
    assert route.program(work, LEBESGUE, main_of(LEBESGUE)).run() == on_the_host
