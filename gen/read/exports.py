"""Reads the files of spec/exports/."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ..base import paths
from ..base.problems import EntryError, Origin, Problems
from ..base.text_files import read_text
from ..model.entries import Entry
from ..model.exports import ExportFile
from ..model.shadows import Shadows
from . import tables
from .locate import Locator
from .shadowing import renamed

_E = TypeVar("_E", bound=Entry)


def export_files() -> list[Path]:
    return sorted((paths.SPEC / "exports").glob("*.toml"))


def read_exports(shadows: Shadows, problems: Problems) -> list[ExportFile]:
    found = []
    for file in export_files():
        origin = Origin(file, built_in=True)
        with problems.at(origin):
            found.append(_located(origin, read_text(file), shadows))
    return found


def _located(origin: Origin, text: str, shadows: Shadows) -> ExportFile:
    faults: list[EntryError] = []
    try:
        file: ExportFile = tables.read(
            renamed(tomllib.loads(text), shadows), ExportFile, "file", faults
        )
    except tomllib.TOMLDecodeError as error:
        raise EntryError(f"TOML syntax: {error}") from None
    if faults:
        raise faults[0]
    locator = Locator(origin, text)
    return replace(
        file,
        file=_listed(locator, "file", file.file),
        op=_listed(locator, "op", file.op),
        export=_listed(locator, "export", file.export),
        library=_named(locator, "library", file.library),
        control=_named(locator, "control", file.control),
    )


def _listed(locator: Locator, section: str, entries: list[_E]) -> list[_E]:
    return [
        replace(each, origin=locator.origin(section, index, f"{section} number {index + 1}"))
        for index, each in enumerate(entries)
    ]


def _named(locator: Locator, section: str, entries: dict[str, _E]) -> dict[str, _E]:
    return {
        name: replace(each, origin=locator.origin(section, name, f"{section} {name!r}"))
        for name, each in entries.items()
    }
