"""Calls the stages in order."""

from collections.abc import Sequence
from pathlib import Path

from .audit import FORMATS, api_table
from .base.problems import Problems
from .emit import emit
from .expand import expand
from .lower import lower
from .model.library import Library
from .read import read


def build(overlays: Sequence[Path] = ()) -> Library:
    """The built-in spec with `overlays` laid over it. Raises UserError with every fault found."""
    problems = Problems()
    spec = read(overlays, problems)
    library = lower(spec, expand(spec, problems), problems)
    problems.raise_if_any()
    return library


def text_files(library: Library) -> dict[str, bytes]:
    """The headers and the API table, by their paths below the output folder."""
    table = api_table(library)
    files = emit(library) | {f"api.{kind}": FORMATS[kind](table) for kind in ("csv", "html")}
    return {name: text.encode() for name, text in files.items()}
