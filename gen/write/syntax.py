"""Has clang read headers, and writes nothing that lasts."""

import subprocess
from collections.abc import Iterable, Mapping, Sequence

from ..base.interrupts import temporary_folder
from ..base.problems import UserError
from .output import write_tree
from .toolchain import find_clang

_READING = ("-w", "-fsyntax-only", "-xc", "include/devmint/devmint.h")


def complaints(files: Mapping[str, bytes], machines: Iterable[Sequence[str]]) -> str:
    """What clang says of devmint.h under each list of flags; nothing where there is no clang."""
    try:
        clang = find_clang().path
    except UserError:
        return ""
    with temporary_folder() as folder:
        write_tree(folder, files)
        commands = ([clang, *flags, *_READING] for flags in machines)
        said = [subprocess.run(c, cwd=folder, capture_output=True, check=False) for c in commands]
    return "".join(each.stderr.decode(errors="replace") for each in said)
