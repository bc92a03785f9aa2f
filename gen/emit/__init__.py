"""Turns a library into the text of its headers.

In: a `Library`.
Out: the text of each header, by its path.
"""

from ..base import paths
from ..model.library import Library
from .compat import compat_header
from .config import config_header, types_header
from .families import family_headers, target_headers
from .fill import fill_header
from .render import render

FOLDER = "include/devmint"


def headers(library: Library) -> dict[str, str]:
    """The text of every header, by its path below the output folder."""
    files = {
        "devmint.h": render("devmint.h", families=library.families),
        "config.h": config_header(library),
        "types.h": types_header(library),
        "compat.h": compat_header(library),
        "fill.h": fill_header(library),
        **family_headers(library),
    }
    for file in sorted(paths.VERBATIM.rglob("*.h")):
        files[file.relative_to(paths.VERBATIM).as_posix()] = file.read_text(encoding="utf-8")
    for target in library.choices:
        files |= target_headers(library, target)
    return {f"{FOLDER}/{name}": text for name, text in files.items()}
