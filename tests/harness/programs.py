"""What is built, and what is run."""

from dataclasses import dataclass, field
from pathlib import Path

import pytest

from .tools import attempt, output, unavailable

NO_DEVICE = 77


@dataclass(frozen=True)
class Module:
    """A file of kernels. C++ is plain on the host, and CUDA or HIP on a device.

    Where threads work `together`, blocks are whole warps. `values` is a table of expressions that
    the source includes as rows.inc. A source that calls.py wrote has a `plan` for the checker.
    """

    name: str
    source: str | Path
    cpp: bool = False
    flags: tuple = ()
    together: bool = False
    values: str = ""
    plan: Path | None = None


@dataclass(frozen=True)
class Program:
    """A command that exits with NO_DEVICE if it finds no machine for its kernels."""

    command: list
    env: dict = field(default_factory=dict)
    needs_gpu: bool = False

    def attempt(self, *arguments, **options):
        """Skips the test where there is no device. Only a GPU may be missing in CI."""
        result = attempt(*self.command, *arguments, env=self.env, **options)
        if result.returncode == NO_DEVICE and self.needs_gpu:
            pytest.skip("no NVIDIA GPU. `ninja gpu-bundle` packs this for a machine with one")
        if result.returncode == NO_DEVICE:
            unavailable(result.stderr.split("\n")[0])
        return result

    def run(self, *arguments, **options):
        """Its output. It must succeed."""
        return output(self.attempt(*arguments, **options))
