"""Installs the named components where the environment says."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from . import components
from .layout import Layout, read_layout
from .place import place
from .step import run

_COMPONENTS: dict[str, Callable[[Layout], dict[PurePosixPath, bytes]]] = {
    "headers": components.headers,
    "bitcode": components.bitcode,
    "dropin": components.dropin,
    "manual": components.manual,
}


def install(*names: str) -> None:
    layout = read_layout(os.environ)
    files = {path: content for name in names for path, content in _COMPONENTS[name](layout).items()}
    install_files(layout, files)


def install_files(layout: Layout, files: Mapping[PurePosixPath, bytes]) -> None:
    root = Path(os.environ.get("DESTDIR") or "/")
    place({root / path.relative_to("/"): content for path, content in files.items()})
    print(f"Installed {len(files)} files for the prefix {root / layout.prefix.relative_to('/')}")


if __name__ == "__main__":
    run(install)
