"""Finds the C files that a spec names: beside its own file, or else built in."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from ..base import paths
from ..base.problems import EntryError, Origin, suggestion
from ..base.text_files import read_text
from ..model.spec import Body, Pasted
from .c_functions import Function, split_functions

_PATH_AND_FUNCTION = re.compile(r"([\w./ +-]+)(?::(\w+))?")


class CFiles:
    """`released` has the present place of each file that overlays know by its released path."""

    def __init__(self, released: Mapping[str, str]) -> None:
        self._released = released
        self._functions: dict[Path, dict[str, Function]] = {}
        self._bodies: dict[tuple[str, Path], Body] = {}

    def pasted(self, name: str, origin: Origin) -> Pasted:
        path, function = self._find(name, origin)
        if function:
            raise EntryError(f"{name} is one function, where a whole file is needed", name)
        return Pasted(_read(path, name).strip(), origin.built_in)

    def body(self, name: str, origin: Origin) -> Body:
        if (name, origin.file) not in self._bodies:
            function = self._function(name, origin)
            summary = function.summary or f"The C in {name}."
            start = Origin(self._find(name, origin)[0], function.line)
            self._bodies[name, origin.file] = Body(
                name, summary, function.prototype, function.inside, start
            )
        return self._bodies[name, origin.file]

    def _function(self, name: str, origin: Origin) -> Function:
        path, wanted = self._find(name, origin)
        file = name.partition(":")[0]
        if path not in self._functions:
            self._functions[path] = split_functions(file, _read(path, name))
        functions = self._functions[path]
        if wanted in functions:
            return functions[wanted]
        if "" in functions:
            cause = f"has one function, FN, so it is named without ':{wanted}'"
        elif wanted:
            cause = f"has no function FN_{wanted}{suggestion(wanted, functions)}"
        else:
            cause = (
                f"has no plain FN; name one of its functions, as '{file}:{next(iter(functions))}'"
            )
        raise EntryError(f"{file} {cause}", name)

    def _find(self, name: str, origin: Origin) -> tuple[Path, str]:
        """The file, and the name of a function in it, which is empty for the whole file."""
        parts = _PATH_AND_FUNCTION.fullmatch(name)
        relative = PurePosixPath(parts[1] if parts else "")
        if not parts or relative.is_absolute() or ".." in relative.parts:
            raise EntryError(f"{name!r} must be a plain path below the spec file's folder", name)
        function = parts[2] or ""
        places = [(origin.file.parent / relative, function)]
        if not (origin.built_in or function) and str(relative) in self._released:
            file, _, moved = self._released[str(relative)].partition(":")
            places.append((paths.BODIES / file, moved))
        else:
            places.append((paths.BODIES / relative, function))
        try:
            if found := next((place for place in places if place[0].is_file()), None):
                return found
        except OSError as error:
            raise EntryError(f"{name}: {error.strerror}", name) from None
        nearby = [
            str(relative.parent / file.name)
            for folder in (origin.file.parent, paths.BODIES)
            for file in (folder / relative.parent).glob("*.[ch]")
        ]
        raise EntryError(f"missing C file {parts[1]!r}{suggestion(parts[1], nearby)}", name)


def _read(path: Path, name: str) -> str:
    try:
        return read_text(path)
    except EntryError as error:
        raise EntryError(f"{name}: {error}", name) from None
