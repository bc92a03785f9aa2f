"""`ninja test-portable`: what takes too long for `ninja test`."""

import sys
from itertools import takewhile

import pytest

from ..harness.routes import NO_DEVICE
from ..harness.tools import attempt, need, run
from . import programs

pytestmark = pytest.mark.slow

RECORDED = programs.recorded()
# The record has the functions that promise 1 ulp first.
SAMPLED = [f"{name}_f64" for name in takewhile(lambda name: name != "erfcx", RECORDED)]
SAMPLED += [f"{name}_{kind}" for name in ("atan2", "pow", "hypot") for kind in ("f32", "f64")]


def test_the_gpu_reproduces_the_record(work):
    result = attempt(*programs.sweep_on_gpu(work).command)
    if result.returncode == NO_DEVICE:
        pytest.skip(result.stderr.strip())
    assert result.returncode == 0, result.stdout + result.stderr
    digests = dict(line.split()[:2] for line in result.stdout.splitlines()[1:])
    assert digests == {name: row[0] for name, row in RECORDED.items()}


@pytest.mark.parametrize("name", RECORDED)
def test_the_host_has_the_gpus_digest_of_every_float(name, work):
    assert run(*programs.sweep_on_host(work).command, name).split() == [name, RECORDED[name][0]]


@pytest.mark.parametrize("name", SAMPLED)
def test_ten_million_inputs_are_within_one_ulp(name, work):
    found, error, *_ = run(*programs.sample(work).command, 10**7, name).split()
    assert found == name
    assert float(error) < 1


def test_the_scripts_make_the_coefficients():
    need("sollya")
    assert run(sys.executable, "-B", "-m", "tools.coefficients") == ""
