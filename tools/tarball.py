"""Packs files so that the bytes tell nothing of who packed them, where or when."""

import gzip
import io
import os
import re
import tarfile
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from gen.base.problems import UserError

# 2000-01-01. Not zero: zip, and so a wheel built from the tarball, has no dates before 1980.
_DEFAULT_TIME = 946684800


def tarball(
    top: str, files: Mapping[PurePosixPath, bytes], executable: Collection[PurePosixPath] = ()
) -> bytes:
    """A .tar.gz of `files`, under the directory `top`."""
    time = _time()
    folders = {folder for path in files for folder in path.parents}
    packed = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as stream,
        tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as archive,
    ):
        for path in sorted({*folders, *files}, key=lambda path: [*map(os.fsencode, path.parts)]):
            content = files.get(path, b"")
            member = tarfile.TarInfo(str(top / path))
            member.type = tarfile.DIRTYPE if path in folders else tarfile.REGTYPE
            member.mode = 0o755 if path in folders or path in executable else 0o644
            member.mtime = time
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def _time() -> int:
    given = os.environ.get("SOURCE_DATE_EPOCH") or str(_DEFAULT_TIME)
    if not re.fullmatch(r"[0-9]{1,11}", given):
        raise UserError(f"SOURCE_DATE_EPOCH={given} must be a count of seconds since 1970")
    return int(given)
