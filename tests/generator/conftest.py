import pytest

from gen import commands
from gen.cli import main
from gen.read import built_in as built_in_files

from ..harness.specs import SMALL, built_in, files_of


@pytest.fixture
def small_spec(monkeypatch):
    """Overlays built in this process lie over a few families, which is twenty times as quick."""
    files = files_of(*SMALL)
    monkeypatch.setattr(built_in_files, "spec_files", lambda: files)


@pytest.fixture
def no_families(monkeypatch):
    """Overlays built in this process lie over the types and targets alone."""
    files = files_of()
    monkeypatch.setattr(built_in_files, "spec_files", lambda: files)


@pytest.fixture
def cli(capfd, monkeypatch):
    """Runs a command in this process. Without overlays, it has the whole spec as already built."""
    build = commands.build
    monkeypatch.setattr(commands, "build", lambda specs: build(specs) if specs else built_in())

    def run(*arguments, status=0):
        assert main([str(word) for word in arguments]) == status
        captured = capfd.readouterr()
        return captured.err if status == 2 else captured.out

    return run
