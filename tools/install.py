"""Installs the named components where the environment says."""

import os
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from . import components
from .layout import Layout, read_layout, staged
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
    place({staged(path): content for path, content in files.items()})
    print(f"Installed {len(files)} files for the prefix {staged(layout.prefix)}")


if __name__ == "__main__":
    run(install)
