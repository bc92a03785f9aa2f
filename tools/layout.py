"""Where an installation puts things."""

import os
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gen.base.problems import UserError


@dataclass(frozen=True)
class Layout:
    """Absolute directories, as they are once installed: DESTDIR is no part of them."""

    prefix: PurePosixPath
    include: PurePosixPath
    data: PurePosixPath
    bitcode: PurePosixPath
    cmake: PurePosixPath
    pkgconfig: PurePosixPath


def read_layout(variables: Mapping[str, str]) -> Layout:
    """An empty variable counts as unset, and a relative directory lies under the prefix."""
    given = variables.get("PREFIX") or "/usr/local"
    if not given.startswith("/"):
        raise UserError(f"PREFIX={given} must be an absolute path")
    prefix = _normalized(PurePosixPath(given))

    def directory(name: str, default: PurePosixPath) -> PurePosixPath:
        return _normalized(prefix / (variables.get(name) or default))

    lib = directory("LIBDIR", prefix / "lib")
    return Layout(
        prefix=prefix,
        include=directory("INCLUDEDIR", prefix / "include"),
        data=directory("DATADIR", prefix / "share"),
        bitcode=directory("BITCODEDIR", lib / "devmint"),
        cmake=directory("CMAKEDIR", lib / "cmake/devmint"),
        pkgconfig=directory("PKGCONFIGDIR", lib / "pkgconfig"),
    )


def staged(path: PurePosixPath) -> Path:
    """Where an installed path lies under DESTDIR."""
    return Path(os.environ.get("DESTDIR") or "/") / path.relative_to("/")


def _normalized(path: PurePosixPath) -> PurePosixPath:
    # normpath keeps two leading slashes, which would make equal directories differ.
    return PurePosixPath("/", posixpath.normpath(path).lstrip("/"))
