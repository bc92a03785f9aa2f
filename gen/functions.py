"""What the spec expands to: ops, their lowerings, and the overloads that call them."""

from dataclasses import dataclass, field
from enum import StrEnum

from .problems import Origin
from .typesys import Signature


class Status(StrEnum):
    NATIVE = "native"
    EMULATED = "emulated"
    LIBRARY = "library"
    UNSUPPORTED = "unsupported"


@dataclass(frozen=True, slots=True)
class Implementation:
    """A lowering, filled in for one op."""

    origin: Origin
    when: tuple[str, ...]
    kind: str
    detail: str
    lines: tuple[str, ...]
    calls: tuple[str, ...]
    note: str
    # Its status is that of `like`, or else `status` where all of `status_when` hold.
    status: Status
    status_when: tuple[str, ...] = ()
    like: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Op:
    """One C function. `operation` and `type` are its row and column in the matrix."""

    name: str
    family: str
    signature: Signature
    doc: str
    accuracy: str
    operation: str
    type: str
    origin: Origin
    implementations: list[Implementation] = field(default_factory=list)

    @property
    def symbol(self) -> str:
        return f"dvm_{self.name}"

    @property
    def is_internal(self) -> bool:
        return self.name.startswith("impl_")


class Api(StrEnum):
    C = "c"
    GENERIC = "generic"
    COMPAT = "compat"


@dataclass(frozen=True, slots=True, eq=False)
class Overload:
    """A spelling of an op. It calls the first of `ops` whose features hold; the last has none."""

    api: Api
    name: str
    family: str
    signature: Signature
    ops: tuple[tuple[tuple[str, ...], Op], ...]
    doc: str
    exact: bool
    libc: bool
    refusals: tuple[tuple[str, str], ...]
    origin: Origin

    @property
    def needs(self) -> tuple[str, ...]:
        """The features without which one of its types does not exist."""
        return tuple(dict.fromkeys(tag for kind in self.signature.types for tag in kind.entry.when))
