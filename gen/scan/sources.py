"""The files to scan, each with the flags that decide what it says."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..base.problems import EntryError, UserError
from ..base.text_files import read_text

_LANGUAGES = {".cu": "cuda", ".cuh": "cuda", ".hip": "hip"}
_NAMED_LANGUAGE = re.compile(r"(?:^| )-x ?(cu|hip)")
# Any other flag of a project's may be one that only nvcc or hipcc knows.
_KEPT = ("-I", "-D", "-U", "-isystem", "-iquote", "-include", "-std")
_MOST_BYTES = 1024 * 1024 * 1024


@dataclass(frozen=True)
class Source:
    """`language` starts the name of a configuration file."""

    file: Path
    folder: Path
    language: str
    flags: Sequence[str]


def _language(file: Path, flags: Sequence[str]) -> str:
    named = _NAMED_LANGUAGE.search(" ".join(flags))
    return {"cu": "cuda", "hip": "hip"}[named[1]] if named else _LANGUAGES.get(file.suffix, "c")


def _kept(arguments: Sequence[str], folder: Path) -> Iterator[str]:
    words = iter(arguments)
    for word in words:
        if word in _KEPT:
            value = next(words, "")
            yield from [f"-std={value}"] if word == "-std" else [word, value]
        elif word.startswith(_KEPT):
            yield re.sub(r"^-isystem=", "-isystem", word)
        elif word == "--options-file":  # CMake gives nvcc its include paths so
            yield from _kept(shlex.split(read_text(folder / next(words, ""))), folder)


def _listed(entry: Any, base: Path, flags: Sequence[str]) -> Source:
    arguments = entry.get("arguments") or shlex.split(entry["command"])
    folder = base / entry["directory"]
    file = folder / entry["file"]
    return Source(file, folder, _language(file, arguments), [*_kept(arguments[1:], folder), *flags])


def _in_database(path: Path, flags: Sequence[str]) -> list[Source]:
    try:
        entries = json.loads(read_text(path, _MOST_BYTES))
        every = [_listed(entry, path.absolute().parent, flags) for entry in entries]
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: {error.msg}") from None
    except EntryError as error:
        raise UserError(f"{path}: {error}") from None
    except (AttributeError, KeyError, TypeError, ValueError):
        wanted = "a list of entries with 'directory', 'file', and 'command' or 'arguments'"
        raise UserError(f"{path}: a compilation database is {wanted}") from None
    if found := [source for source in every if source.language != "c"]:
        return found
    raise UserError(f"{path}: it lists no CUDA or HIP source")


def sources_of(files: Sequence[Path], flags: Sequence[str]) -> list[Source]:
    """A file that ends in .json stands for the CUDA and HIP sources that it lists."""
    found = []
    for file in files:
        if not file.is_file():
            raise UserError(f"{file}: no such file")
        if file.suffix == ".json":
            found += _in_database(file, flags)
        else:
            found.append(Source(file.absolute(), Path.cwd(), _language(file, flags), flags))
    return found
