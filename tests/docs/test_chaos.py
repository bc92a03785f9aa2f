"""examples/chaos prints the same on every target, as its README shows."""

import re

import pytest

from ..harness import routes
from ..harness.examples import scratch_checkout
from ..harness.modules import CHAOS, main_of
from ..harness.tools import ROOT, run

README = (ROOT / "examples/chaos/README.md").read_text()
COMMANDS, PRINTED = re.findall(r"```\w*\n(.*?)```", README, re.DOTALL)


def test_the_readme_command_prints_what_it_says(tmp_path):
    assert run("sh", "-ec", COMMANDS, cwd=scratch_checkout(tmp_path)) == PRINTED


def test_one_ulp_leads_somewhere_else():
    given, nudged = (
        re.findall(r"(?:angle|x) (\S+?),?\s", line) for line in PRINTED.splitlines(True)
    )
    assert len(given) == 2
    assert all(abs(float(a) - float(b)) > 0.01 for a, b in zip(given, nudged, strict=True))


@pytest.mark.parametrize(
    "route", [route for route in routes.BASIC if route.name == "O2"], ids=lambda route: route.id
)
def test_every_target_prints_the_same(route, work):
    assert route.program(work, CHAOS, main_of(CHAOS)).run() == PRINTED
