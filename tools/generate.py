"""Generates out/, with a recipe for each bitcode file and a depfile.

The graph in build.ninja names no header. A recipe holds the flags for one bitcode file and a digest
of the headers that it reads, so it changes exactly when that file must be compiled again.
"""

import hashlib
import json
from pathlib import Path, PurePosixPath

from gen.base import paths
from gen.emit import FOLDER
from gen.pipeline import build, text_files
from gen.write.bitcode import bitcode_variants
from gen.write.output import write_if_changed, write_tree

from .step import BUILD, OUT, run


def generate(depfile: str) -> None:
    library = build()
    files = text_files(library)
    write_tree(OUT, files)
    for target, flags in zip(library.choices, bitcode_variants(library).values(), strict=True):
        read = [
            content
            for name, content in sorted(files.items())
            if str(PurePosixPath(name).parent) == FOLDER
            or name.startswith((f"{FOLDER}/{target}/", f"{FOLDER}/by-pointer/"))
        ]
        recipe = {"flags": flags, "headers": hashlib.sha256(b"".join(read)).hexdigest()}
        write_if_changed(BUILD / f"{target}.json", json.dumps(recipe).encode())

    # Folders are listed so that a new file is noticed, and outputs so that a lost one is.
    roots = [root.relative_to(Path.cwd()) for root in (paths.SPEC, paths.TEMPLATES, paths.PACKAGE)]
    sources = [path for root in roots for path in (root, *root.rglob("*"))]
    inputs = [path for path in sources if "__pycache__" not in path.parts] + [
        OUT / n for n in files
    ]
    escaped = (
        str(path).replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$") for path in inputs
    )
    Path(depfile).write_text(f"{BUILD / 'generated'}: {' '.join(escaped)}\n", encoding="utf-8")
    (BUILD / "generated").touch()


if __name__ == "__main__":
    run(generate)
