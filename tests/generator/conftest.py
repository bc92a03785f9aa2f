import pytest

from gen import library, paths

SMALL = ("bits", "half", "minmax", "rounding", "targets", "tuning", "types")


@pytest.fixture
def small_spec(monkeypatch):
    """Overlays built in this process lie over a few families, which is twenty times as quick."""
    files = [paths.SPEC / f"{name}.toml" for name in SMALL]
    monkeypatch.setattr(library, "built_in_files", lambda: files)
