"""Writes files into directories that others share: all of them, or none."""

import contextlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from gen.base.problems import UserError


def place(files: Mapping[Path, bytes]) -> None:
    """Every file is staged beside its destination before the first is renamed into place.

    The modes are 644 and 755 whatever the umask, since other users read an installation.
    """
    with contextlib.ExitStack() as undo:
        staged = {}
        for path, content in files.items():
            try:
                staged[path] = _stage(path, content, undo)
            except OSError as error:
                raise UserError(f"{path}: cannot write: {error.strerror}") from None
        for path, temporary in staged.items():
            temporary.replace(path)
        undo.pop_all()


def _stage(path: Path, content: bytes, undo: contextlib.ExitStack) -> Path:
    for folder in reversed(path.parents):
        if folder.is_dir():
            continue
        if os.path.lexists(folder):
            raise UserError(f"{folder}: is a file, where a directory is needed")
        folder.mkdir()
        undo.callback(_remove_if_empty, folder)
        folder.chmod(0o755)
    if path.is_dir():
        raise UserError(f"{path}: is a directory, where a file is to be written")
    descriptor, name = tempfile.mkstemp(prefix=".devmint-", dir=path.parent)
    temporary = Path(name)
    undo.callback(temporary.unlink, missing_ok=True)
    with os.fdopen(descriptor, "wb") as file:
        file.write(content)
    temporary.chmod(0o644)
    return temporary


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()
