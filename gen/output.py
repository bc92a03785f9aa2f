"""Writes a tree of files: all or none, only where changed, and without what has gone stale."""

import contextlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from .problems import UserError

# Lists what the last run wrote, so that nothing else is ever removed.
MANIFEST = ".devmint-files"


def write_tree(out: Path, files: Mapping[str, bytes]) -> None:
    """Makes `out` hold `files`. Everything is staged before the first file is replaced."""
    listing = "".join(f"{name}\n" for name in sorted(files)).encode()
    try:
        stale = [name for name in _listed(out) if name not in files]
        changed = {
            name: content
            for name, content in {**files, MANIFEST: listing}.items()
            if not holds(out / name, content)
        }
        for name in changed:
            _check_destination(out, name)
        out.mkdir(parents=True, exist_ok=True)
        if changed:
            _replace(out, changed)
        for name in stale:
            _remove(out, name)
    except OSError as error:
        raise UserError(f"{error.filename or out}: cannot write: {error.strerror}") from None


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def write_if_changed(path: Path, content: bytes) -> None:
    """One file, atomically."""
    if not holds(path, content):
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace(path.parent, {path.name: content})


def _is_inside(out: Path, name: str) -> bool:
    path = PurePosixPath(name)
    if not path.name or path.is_absolute() or ".." in path.parts or "\0" in name:
        return False
    return (out / path).parent.resolve().is_relative_to(out.resolve())


def _listed(out: Path) -> list[str]:
    manifest = out / MANIFEST
    names = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    return [name for name in names if _is_inside(out, name)]


def _check_destination(out: Path, name: str) -> None:
    path = out / name
    if not _is_inside(out, name):
        raise UserError(f"{path}: a link leads out of {out}")
    if path.is_dir():
        raise UserError(f"{path}: is a directory, where a file is to be written")
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    if not nearest.is_dir():
        raise UserError(f"{nearest}: is a file, where a directory is needed")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise UserError(f"{nearest}: cannot write: Permission denied")


def _replace(out: Path, files: Mapping[str, bytes]) -> None:
    with tempfile.TemporaryDirectory(prefix=".devmint-", dir=out) as staging:
        staged = {name: Path(staging, str(number)) for number, name in enumerate(files)}
        for name, path in staged.items():
            path.write_bytes(files[name])
        for name in staged:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
        for name, path in staged.items():
            path.replace(out / name)


def _remove(out: Path, name: str) -> None:
    if (out / name).is_file():
        (out / name).unlink()
    with contextlib.suppress(OSError):  # a folder that still holds something stays
        for folder in list(PurePosixPath(name).parents)[:-1]:
            (out / folder).rmdir()
