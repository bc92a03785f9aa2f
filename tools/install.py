"""Installs the named components where the environment says."""

import os
from pathlib import Path

from . import components
from .layout import read_layout
from .place import place
from .step import run

_COMPONENTS = {"headers": components.headers, "bitcode": components.bitcode}


def install(*names: str) -> None:
    layout = read_layout(os.environ)
    root = Path(os.environ.get("DESTDIR") or "/")
    files = {
        root / path.relative_to("/"): content
        for name in names
        for path, content in _COMPONENTS[name](layout).items()
    }
    place(files)
    print(f"Installed {len(files)} files for the prefix {root / layout.prefix.relative_to('/')}")


if __name__ == "__main__":
    run(install)
