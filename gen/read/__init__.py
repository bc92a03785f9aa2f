"""Turns files into entries.

In: the paths of the built-in spec files and of the overlays.
Out: a `Spec`, with the files' entries laid together and the C that they name.
"""

from collections.abc import Sequence
from pathlib import Path

from ..base.problems import Problems
from ..model.entries import Prelude
from ..model.spec import Pasted, Spec
from . import built_in
from .c_files import CFiles
from .exports import read_exports
from .spec_files import load


def read(overlays: Sequence[Path], problems: Problems) -> Spec:
    merged = load(built_in.spec_files(), overlays, problems)
    c_files = CFiles(built_in.released_places())
    families = sorted(merged.entries.family)
    preludes: dict[str, list[tuple[Prelude, Pasted]]] = {name: [] for name in families}
    compat_preludes: dict[str, list[Pasted]] = {name: [] for name in families}
    for name, family in merged.family_entries:
        for prelude in family.prelude:
            with problems.at(family.origin):
                preludes[name].append((prelude, c_files.pasted(prelude.file, family.origin)))
        with problems.at(family.origin):
            pasted = (c_files.pasted(file, family.origin) for file in family.compat)
            compat_preludes[name] += dict.fromkeys(pasted)
    return Spec(
        *(merged.entries, merged.family_of, merged.shadows, preludes, compat_preludes),
        *(
            built_in.peers(),
            c_files.body,
            read_exports(merged.shadows, problems),
            built_in.peer_names(),
            built_in.costs(),
        ),
    )
