"""What the spec expands to: ops, their lowerings, and the overloads that call them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from .model import OverloadEntry
from .problems import Origin
from .typesys import Parameter, Signature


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
    library: str | None = None
    # Without a bound of its own, it may have that of the op whose results it passes on.
    bound: str | None = None
    passes_on: str | None = None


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
    inline: bool = True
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
    refusals: tuple[tuple[str, str], ...]
    # For parameters of the op that it lacks, or that a call may: a constant, or an op to call.
    fixed: Mapping[str, str | Op]
    defaults: Mapping[str, str | Op]
    conversions: tuple[Op, ...]
    entry: OverloadEntry

    @property
    def needed(self) -> list[Op]:
        """Every op that it may call."""
        values = (*self.fixed.values(), *self.defaults.values())
        called = [value for value in values if isinstance(value, Op)]
        return [*(op for _, op in self.ops), *self.conversions, *called]

    @property
    def origin(self) -> Origin:
        return self.entry.origin

    def passed_to(self, op: Op) -> list[tuple[Parameter, Parameter]]:
        """Each of its parameters, with the op's that receives it."""
        wanted = [p for p in op.signature.parameters if p.name not in self.fixed]
        return list(zip(self.signature.parameters, wanted, strict=True))

    @property
    def needs(self) -> tuple[str, ...]:
        """The features without which one of its types does not exist."""
        return tuple(dict.fromkeys(tag for kind in self.signature.types for tag in kind.entry.when))
