"""Reads from LLVM IR who calls whom, and on which line."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

# The driver drops -g for spirv64.
WITH_LINES = ("-Xclang", "-debug-info-kind=line-tables-only")
SYMBOL = r'@("[^"]+"|[\w.$]+)'
_DEFINITION = re.compile(rf"^define [^@\n]*{SYMBOL}(.*)\n((?:(?!\}}).*\n)*+)", re.MULTILINE)
_CALL = re.compile(
    rf'\bcall [^@"\n]*(?:{SYMBOL}\(|asm [a-z ]*"([^"]*)").*?(?:!dbg !(\d+).*)?$', re.MULTILINE
)
_NODE = re.compile(r"^!(\d+) = (?:distinct )?!DI\w+\((.*)\)$", re.MULTILINE)
_REFUSAL = re.compile(r'^attributes (#\d+) = .*"dontcall-error"="([^"]*)"', re.MULTILINE)
_DECLARATION = re.compile(rf"^declare [^@\n]*{SYMBOL}.* (#\d+)", re.MULTILINE)


class Place(NamedTuple):
    file: str
    line: int


class Call(NamedTuple):
    """Either `symbol` or `assembly` is empty."""

    symbol: str
    assembly: str
    location: str


def is_programs(file: str, headers: Path) -> bool:
    """Whether it is neither the system's nor under the generated headers."""
    is_systems = re.match(r"/usr/(include|lib|local/cuda)|/opt/rocm", file)
    return bool(file) and not is_systems and not Path(file).is_relative_to(headers)


def _unescaped(text: str) -> str:
    raw = re.sub(
        rb"\\(\\|\w\w)",
        lambda c: c[1] if c[1] == b"\\" else bytes.fromhex(c[1].decode()),
        text.encode(),
    )
    return os.fsdecode(raw)


class Module:
    def __init__(self, text: str) -> None:
        self._text = text
        self._nodes = dict(_NODE.findall(text))
        self._definitions = {symbol: rest for symbol, *rest in _DEFINITION.findall(text)}

    def __iter__(self) -> Iterator[str]:
        return iter(self._definitions)

    def __contains__(self, symbol: str) -> bool:
        return symbol in self._definitions

    @cached_property
    def refusals(self) -> dict[str, str]:
        """The functions of which a call is an error once it is compiled, each with the reason."""
        reasons = dict(_REFUSAL.findall(self._text))
        declared = _DECLARATION.findall(self._text)
        return {symbol: reasons[group] for symbol, group in declared if group in reasons}

    def body(self, symbol: str) -> str:
        return str(self._definitions[symbol][1])

    def calls(self, symbol: str) -> list[Call]:
        return [Call(*found) for found in _CALL.findall(self.body(symbol))]

    def name(self, symbol: str) -> str:
        """As it was written, without a template's arguments."""
        return (
            re.sub(r"(?<!operator)(?<!<)<.*", "", self._field(self._own_node(symbol), "name"))
            or symbol
        )

    def file(self, symbol: str) -> str:
        return self.place(self._own_node(symbol)).file

    def place(self, node: str) -> Place:
        file = self._field(node, "file") or self._field(self._field(node, "scope"), "file")
        path = os.path.join(self._field(file, "directory"), self._field(file, "filename"))  # noqa: PTH118
        return Place(path and os.path.normpath(path), int(self._field(node, "line") or 0))

    def places(self, node: str) -> list[Place]:
        """Its own, and then those of the calls through which it was inlined."""
        outer = self._field(node, "inlinedAt")
        return [self.place(node), *(self.places(outer) if outer else [])]

    def _own_node(self, symbol: str) -> str:
        found = re.search(r"!dbg !(\d+)", self._definitions[symbol][0])
        return found[1] if found else ""

    def _field(self, node: str, key: str) -> str:
        found = re.search(rf'\b{key}: (?:"([^"]*)"|!?(\d+))', self._nodes.get(node, ""))
        return _unescaped(found[1] or found[2] or "") if found else ""
