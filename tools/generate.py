"""Generates out/, with a recipe for each bitcode file and a depfile.

The graph in build.ninja names no header. A recipe holds the flags for one bitcode file and a digest
of the headers that it reads, so it changes exactly when that file must be compiled again.
"""

import dataclasses
import hashlib
import json
from pathlib import Path, PurePosixPath
from typing import Any

from gen.base import paths
from gen.emit import FOLDER
from gen.emit.exports import dropin_source
from gen.model.library import Library
from gen.pipeline import build, text_files
from gen.write.bitcode import bitcode_variants
from gen.write.dropin import recipe_of
from gen.write.output import write_if_changed, write_tree

from .step import BUILD, OUT, run


def _digest(files: dict[str, bytes], target: str) -> str:
    read = [
        content
        for name, content in sorted(files.items())
        if str(PurePosixPath(name).parent) == FOLDER
        or name.startswith((f"{FOLDER}/{target}/", f"{FOLDER}/by-pointer/"))
    ]
    return hashlib.sha256(b"".join(read)).hexdigest()


def _dropin_recipes(library: Library, target: str) -> dict[str, dict[str, Any]]:
    """Each is named after its file's folder."""
    recipes: dict[str, dict[str, Any]] = {f"dropin-{target}": {}, f"dropin-tuned-{target}": {}}
    for file in library.dropins.files if library.dropins else ():
        if library.dropins and file.entry.target == target:
            recipe = recipe_of(file, dropin_source(library.dropins, file), library)
            name = "-".join(["dropin", *PurePosixPath(file.entry.path).parent.parts])
            recipes[name] = {"recipe": dataclasses.asdict(recipe)}
    return recipes


def generate(depfile: str) -> None:
    library = build()
    files = text_files(library)
    write_tree(OUT, files)
    for target, flags in zip(library.choices, bitcode_variants(library).values(), strict=True):
        digest = _digest(files, target)
        recipes = {target: {"flags": flags}, **_dropin_recipes(library, target)}
        for name, recipe in recipes.items():
            text = json.dumps({**recipe, "headers": digest})
            write_if_changed(BUILD / f"{name}.json", text.encode())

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
