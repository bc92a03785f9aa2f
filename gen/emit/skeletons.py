"""The headers whose skeletons loop over the spec's classes and sets by themselves."""

from collections.abc import Callable

from ..base import paths
from ..model.axes import Axes
from ..model.library import Library
from .render import render


def lookups(library: Library) -> dict[str, Callable[..., object]]:
    """What such a skeleton may ask for, always by the built-in names."""
    axes, shadows = Axes(library.spec, library.types), library.shadows

    def each(*groups: str) -> list[dict[str, object]]:
        """The built-in members. One that a part of the spec lacks has none."""
        names = [shadows.meant("group", group) for group in groups]
        terms = axes.values(
            [n for n in names if n in library.spec.sets or n in library.spec.classes]
        )
        own = [term for term in terms if not term.type or term.type.entry.origin.built_in]
        return [{**term.attributes, "name": term.name} for term in own]

    def cpp(name: str) -> str:
        return library.types[name].compat_name or library.types[name].c_name

    def op(name: str) -> str:
        return f"dvm_{shadows.meant('op', name)}"

    return {"each": each, "cpp": cpp, "op": op}


def class_headers(library: Library) -> dict[str, str]:
    found = sorted(paths.HEADERS.glob("cpp/**/*.h.jinja"))
    names = [file.relative_to(paths.HEADERS).with_suffix("").as_posix() for file in found]
    return {name: library.shadows.in_c(render(name, **lookups(library))) for name in names}
