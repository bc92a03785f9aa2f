"""Installs the folder that `devmint generate` wrote and TREE names, in place of out/."""

import os
from pathlib import Path

from gen.base.problems import UserError
from gen.write.output import MANIFEST

from . import components
from .install import install_files
from .layout import read_layout
from .step import run


def install_tree() -> None:
    tree = Path(os.environ.get("TREE", ""))
    if not (tree / MANIFEST).is_file():
        raise UserError(
            f"TREE={os.environ.get('TREE', '')} must name a folder that `devmint generate` wrote"
        )
    layout = read_layout(os.environ)
    install_files(layout, components.headers(layout, tree) | components.tree_bitcode(layout, tree))


if __name__ == "__main__":
    run(install_tree)
