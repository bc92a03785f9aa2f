"""Turns a C body into the statements of one op, by swapping whole identifiers."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from . import declare, paths
from .axes import PLACEHOLDER, Axes, Scope
from .problems import EntryError, UnknownNameError, suggestion
from .text_files import read_text
from .typesys import Signature

_COMMENT = r"/\*.*?\*/|//[^\n]*"
_LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"({_COMMENT}|{_LITERAL}|\w+)", re.DOTALL)
_OPENING = re.compile(r"\s*((?:(?:/\*(?:[^*]|\*(?!/))*\*/|//[^\n]*\n)\s*)*+)([^{};/#]*)\{")
_PROTOTYPE = re.compile(r"\bFN\s*\(")
_FUNCTION_NAME = re.compile(r"\b(dvm_\w+)\s*\(")


@dataclass(frozen=True)
class Body:
    """A file's one function, FN, as tokens at the odd places and the text between at the even."""

    name: str
    summary: str
    prototype: list[str]
    inside: list[str]


class Sources:
    """Finds and reads C files: beside the spec file that names them, or else built in."""

    def __init__(self) -> None:
        self._bodies: dict[tuple[str, Path], Body] = {}

    def text(self, name: str, spec_file: Path) -> str:
        relative = PurePosixPath(name)
        if (
            relative.is_absolute()
            or ".." in relative.parts
            or not re.fullmatch(r"[\w./ +-]+", name)
        ):
            raise EntryError(f"{name!r} must be a plain path below the spec file's folder", name)
        folders = [spec_file.parent, paths.BODIES]
        try:
            found = next((path for f in folders if (path := f / name).is_file()), None)
            if found:
                return read_text(found)
        except (EntryError, OSError) as error:
            raise EntryError(f"{name}: {error}", name) from None
        nearby = [
            str(relative.parent / file.name)
            for folder in folders
            for file in (folder / relative.parent).glob("*.[ch]")
        ]
        raise EntryError(f"missing C file {name!r}{suggestion(name, nearby)}", name)

    def body(self, name: str, spec_file: Path) -> Body:
        if (name, spec_file) not in self._bodies:
            self._bodies[name, spec_file] = _parse(name, self.text(name, spec_file))
        return self._bodies[name, spec_file]


def _parse(name: str, text: str) -> Body:
    opening = _OPENING.match(text)
    malformed = EntryError(f"{name} must hold one function, named FN, and nothing else", name)
    if not opening or not _PROTOTYPE.search(opening[2]):
        raise malformed
    rest = text[opening.end() :]
    code = re.sub(
        rf"{_COMMENT}|{_LITERAL}", lambda found: " " * len(found[0]), rest, flags=re.DOTALL
    )
    depth = 1
    for brace in re.finditer(r"[{}]", code):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            break
    if depth or code[brace.end() :].strip():
        raise malformed
    words = " ".join(re.sub(r"/\*+|\*/|^\s*(?://|\*)", " ", opening[1], flags=re.MULTILINE).split())
    summary = re.split(r"(?<=\.) ", words)[0] or f"The C in {name}."
    inside = rest[: brace.start()].strip("\n").rstrip()
    return Body(name, summary, _TOKEN.split(opening[2]), _TOKEN.split(inside))


def defined_names(prelude: str) -> set[str]:
    return set(_FUNCTION_NAME.findall(prelude))


def instantiate(
    body: Body, signature: Signature, scope: Scope, axes: Axes
) -> tuple[list[str], list[str]]:
    """The body's lines for one op, and the dvm_* functions that they call."""
    try:
        prototype = _swap(body.prototype, scope, axes)
        inside = _swap(body.inside, scope, axes)
    except UnknownNameError as error:
        raise EntryError(f"{body.name}: {error}", body.name) from None
    wanted = (
        f"{declare.result_and_name(signature, 'FN')}({', '.join(declare.parameters(signature))})"
    )
    if _words("".join(prototype)) != _words(wanted):
        found = " ".join("".join(prototype).split())
        raise EntryError(f"{body.name} defines '{found}', but the op is '{wanted}'", body.name)
    calls = [
        inside[index]
        for index in range(1, len(inside), 2)
        if inside[index].startswith("dvm_") and inside[index + 1].lstrip().startswith("(")
    ]
    return "".join(inside).split("\n"), list(dict.fromkeys(calls))


@cache
def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\S", text)


def _swap(tokens: list[str], scope: Scope, axes: Axes) -> list[str]:
    swapped = tokens.copy()
    for index in range(1, len(tokens), 2):
        token = tokens[index]
        if token[0] == '"':
            swapped[index] = PLACEHOLDER.sub(lambda found: _word(found[1], scope, axes), token)
        elif token.startswith("dvm_"):
            parts = (
                _word(part, scope, axes) if part[:1].isupper() else part
                for part in token.split("_")
            )
            swapped[index] = "_".join(parts)
        elif token[0].isupper():
            axis, _, attribute = token.partition("_")
            # A lone capital is an axis that the spec forgot, far more often than a name in C.
            if len(token) == 1 or (axis in scope and (not attribute or attribute.islower())):
                path = f"{axis}.{attribute}" if attribute else axis
                kind = axes.resolve(path, scope).type
                swapped[index] = kind.c_name if kind else _word(path, scope, axes)
    return swapped


def _word(path: str, scope: Scope, axes: Axes) -> str:
    """A value from the spec, which may be a name or a number in C but never a statement."""
    word = axes.resolve(path, scope).name
    if not re.fullmatch(r"-?[\w.]*", word, re.ASCII):
        raise EntryError(f"{path} is {word!r}, but only a name or a number can enter C", word)
    return word
