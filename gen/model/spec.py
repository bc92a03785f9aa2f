"""Everything that was read from files, before any of it is multiplied."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..base.problems import Origin
from .entries import Prelude, SpecFile
from .exports import ExportFile
from .shadows import Shadows
from .typesys import Signature

PEERS = ("cuda", "hip", "chipstar")
PROBED_TARGETS = ("spirv64", "amdgcn", "nvptx", "host")
# Which peers offer a signature, by its name and parameters in the API table's own spelling.
Peers = Mapping[tuple[str, str], dict[str, str]]


class Cost(NamedTuple):
    """The instructions of a call, and those on the vendor's headers."""

    ours: int
    theirs: int | None


# By the chip that they were counted for, and by signature.
Costs = Mapping[str, Mapping[str, Cost]]


@dataclass(frozen=True)
class PeerName:
    """A type, member, macro or the like in a header of a peer's, and the targets that lack it."""

    header: str
    kind: str
    name: str
    peer: str
    lacking: str
    also: str  # another peer that has it
    op: str  # one that gives its status

    @property
    def is_missing(self) -> bool:
        return len(self.lacking.split()) == len(PROBED_TARGETS)


@dataclass(frozen=True)
class Body:
    """One C function, as tokens at the odd places and the text between them at the even."""

    name: str
    summary: str
    prototype: list[str]
    inside: list[str]
    start: Origin


@dataclass(frozen=True)
class Pasted:
    """A file that enters a header whole."""

    text: str
    built_in: bool

    @cached_property
    def functions(self) -> frozenset[str]:
        """The dvm_* that it defines or calls."""
        return frozenset(re.findall(r"\b(dvm_\w+)\s*\(", self.text))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.text))


@dataclass(frozen=True)
class Spec:
    """`body` reads on demand, since a body's path may have placeholders."""

    entries: SpecFile
    family_of: Mapping[Path, str]
    shadows: Shadows
    preludes: Mapping[str, list[tuple[Prelude, Pasted]]]
    compat_preludes: Mapping[str, list[Pasted]]
    peers: Peers
    body: Callable[[str, Origin], Body]
    exports: Sequence[ExportFile] = ()
    peer_names: Sequence[PeerName] = ()
    costs: Costs = field(default_factory=dict)

    def family_for(self, origin: Origin, signature: Signature) -> str:
        """It is its file's, unless that is an everyday one and a type has a family of its own."""
        own = self.family_of[origin.file]
        stays = not origin.built_in or self.entries.family[own].apart
        return own if stays or not signature.apart else signature.apart.family or own
