"""Asks clang what it defines for a machine."""

import re
import subprocess
from collections.abc import Iterable, Sequence

from ..base import paths
from ..base.problems import UserError
from ..model.entries import SpecFile
from .toolchain import find_clang


def _defined(clang: str, flags: Sequence[str], names: Iterable[str]) -> dict[str, int] | None:
    """One whose value is no plain number counts as 1."""
    source = "".join(f'#ifdef {name}\n"{name}" {name}\n#endif\n' for name in names)
    command = [
        clang,
        *flags,
        "-include",
        str(paths.VERBATIM / "compiler.h"),
        "-E",
        "-P",
        "-xc",
        "-",
    ]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    found = re.findall(r'^"(\w+)" ?(\d*)', done.stdout, re.MULTILINE)
    return None if done.returncode else {name: int(value or 1) for name, value in found}


def macros_of(spec: SpecFile, target: str, flags: Sequence[str]) -> dict[str, int] | None:
    """Of those that features test, what clang defines for the target under `flags`.

    None where there is no clang, or where it does not know the machine.
    """
    try:
        clang = find_clang().path
    except UserError:
        return None
    own = [each for each in spec.feature.values() if each.target in (None, target)]
    tested = {name for each in own for name in (*each.any_of, *each.none_of, *each.at_least)}
    machine = [*spec.target[target].clang_flags, *flags]
    # What tells compilers apart is theirs to say, whichever clang is asked.
    of_compilers = {name for each in spec.compiler.values() for name in each.macros}
    return _defined(clang, machine, sorted(tested - of_compilers))
