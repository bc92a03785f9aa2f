"""Calls the stages in order."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .audit import FORMATS, api_table
from .base.problems import Problems
from .emit import emit
from .expand import expand
from .lower import lower
from .model.library import Library
from .read import read
from .write import macros_of


def build(overlays: Sequence[Path] = ()) -> Library:
    """The built-in spec with `overlays` laid over it. Raises UserError with every fault found."""
    problems = Problems()
    spec = read(overlays, problems)
    for name, arch in spec.entries.arch.items():
        if not arch.origin.built_in and arch.target in spec.entries.target:
            known = macros_of(spec.entries, arch.target, arch.flags) or {}
            spec.entries.arch[name] = replace(arch, macros=arch.macros | known)
    library = lower(spec, expand(spec, problems), problems)
    problems.raise_if_any()
    return library


def text_files(library: Library) -> dict[str, bytes]:
    """The headers and the API table, by their paths below the output folder."""
    table = api_table(library)
    files = emit(library) | {f"api.{kind}": FORMATS[kind](table) for kind in ("csv", "html")}
    return {name: text.encode() for name, text in files.items()}
