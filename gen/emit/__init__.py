"""Turns a library into the text of its headers, and of the clang configurations that select them.

In: a `Library`.
Out: the text of each file, by its path.
"""

from pathlib import Path

from ..base import paths
from ..base.problems import UserError
from ..model.library import Library
from .compat import compat_headers
from .config import config_header, types_header
from .families import family_headers
from .fill import fill_header
from .formats import format_headers
from .render import render
from .skeletons import class_headers
from .targets import target_headers
from .units import Layout
from .wrappers import wrapper_headers

FOLDER = "include/devmint"


def emit(library: Library) -> dict[str, str]:
    """The text of every file, by its path below the output folder."""
    return _headers(library) | _configurations(library)


def _headers(library: Library) -> dict[str, str]:
    layout = Layout(library)
    files = {
        "devmint.h": render("devmint.h", families=library.families),
        "config.h": config_header(library),
        "types.h": types_header(library),
        **compat_headers(library, layout),
        "fill.h": fill_header(library, layout),
        **format_headers(library, layout),
        **wrapper_headers(library, layout),
        **class_headers(library),
    }
    for file in sorted(filter(Path.is_file, paths.VERBATIM.rglob("[!.]*"))):
        text = library.shadows.in_c(file.read_text(encoding="utf-8"))
        files[file.relative_to(paths.VERBATIM).as_posix()] = text
    files |= family_headers(library, layout)
    for target, units in layout.targets.items():
        own = target_headers(library, target, units)
        for taken in sorted(own.keys() & files.keys()):
            place = library.spec.target[target].origin.place()
            raise UserError(f"{place}: target {target!r}: {taken} is devmint's own; rename it")
        files |= own
    return {f"{FOLDER}/{name}": text for name, text in files.items()}


def _configurations(library: Library) -> dict[str, str]:
    """clang's configuration files, but for those named after a target that is left out."""
    left_out = library.spec.target.keys() - library.choices.keys()
    return {
        f"share/devmint/{file.name}": file.read_text(encoding="utf-8")
        for file in sorted(paths.CONFIGURATIONS.glob("*.cfg"))
        if file.stem.partition("-")[2] not in left_out
    }
