"""Which files are the project's source."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from gen.base.problems import UserError

# What .gitignore says, for a tree that has no git.
_NOT_AT_TOP = {".git", ".tools", ".ninja_log", ".ninja_deps", "out"}
_NOWHERE = ("__pycache__", "*.egg-info")
_TRACKED_OUTPUT = Path("out/api.csv")


def source_files() -> list[Path]:
    """What git tracks; in an unpacked tarball, whatever no build made."""
    in_git = Path(".git").exists() and shutil.which("git")
    listed = _tracked() if in_git else [*_walk(Path()), _TRACKED_OUTPUT]
    return [path for path in listed if path.is_file()]


def _tracked() -> list[Path]:
    run = subprocess.run(["git", "ls-files", "-z"], capture_output=True, check=False)
    if run.returncode:
        raise UserError(f"git ls-files failed:\n{run.stderr.decode(errors='replace').rstrip()}")
    return [Path(os.fsdecode(name)) for name in run.stdout.split(b"\0") if name]


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if str(path) in _NOT_AT_TOP or any(map(path.match, _NOWHERE)):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        else:
            yield path
