"""A library as it is seen under a user's own macros."""

import dataclasses
from collections.abc import Sequence

from ..base.problems import Problems, UnknownNameError
from ..model.library import Library
from ..model.tags import Tags


def switches_of(library: Library) -> set[str]:
    features = library.spec.feature.values()
    return {name for each in features for name in (*each.any_of, *each.none_of)}


def with_macros(library: Library, names: Sequence[str]) -> Library:
    """Every compiler also defines `names`, each of which some feature must test."""
    spec = library.spec
    tested = switches_of(library)
    for name in sorted({*names} - tested):
        raise UnknownNameError("macro", name, tested)
    compilers = {
        label: dataclasses.replace(compiler, macros=compiler.macros | dict.fromkeys(names, 1))
        for label, compiler in spec.compiler.items()
    }
    tags = Tags(dataclasses.replace(spec, compiler=compilers), Problems())
    # The counts are of the code without switches.
    return dataclasses.replace(library, tags=tags, costs={} if names else library.costs)
