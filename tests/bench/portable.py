"""The portable functions beside glibc's and libdevice's."""

import pytest

from ..harness.routes import NO_DEVICE
from ..harness.tools import attempt
from . import programs


def report(work):
    for build in (programs.speed_on_host, programs.speed_on_gpu):
        result = attempt(*build(work).command)
        if result.returncode == NO_DEVICE:
            pytest.skip("no NVIDIA GPU. `ninja gpu-bundle` packs the rest for a machine with one")
        assert result.returncode == 0, result.stderr
        print(result.stdout, end="")
