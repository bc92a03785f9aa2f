"""What the spec expands to: ops, their lowerings, and the overloads that call them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..base.problems import Origin
from .entries import OverloadEntry, WrapperEntry
from .typesys import Parameter, Signature


class Claim(NamedTuple):
    """What a lowering says of itself for the API table. It changes no C."""

    note: str = ""
    # Whether it is the hardware's own, or the tags under which it is. None leaves it to `library`.
    native: bool | tuple[str, ...] | None = True
    library: str | None = None
    like: str | None = None  # the op whose status and note it shares
    bound: str | None = None
    refused: tuple[tuple[str, str], ...] = ()  # tags under which it does not compile, and why
    passes_on: str | None = None  # the op whose results, and so whose bound, it has


@dataclass(frozen=True, slots=True)
class Implementation:
    """A lowering, filled in for one op. With a `refusal`, a call is an error for that reason."""

    origin: Origin
    when: tuple[str, ...]
    kind: str
    detail: str
    lines: tuple[str, ...]
    calls: tuple[str, ...]
    refusal: str | None
    claim: Claim
    start: Origin | None = None  # where the lines of a body stand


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

    @property
    def internal_prefix(self) -> str:
        """A loop may hoist a rare path that only computes, and what follows its call."""
        if self.inline:
            return "DVM_INLINE"
        has_effects = any(p.pointer for p in self.signature.parameters) or any(
            "volatile" in line for each in self.implementations for line in each.lines
        )
        return "DVM_OUT_OF_LINE" + " DVM_CONST" * (self.origin.built_in and not has_effects)


class Api(StrEnum):
    C = "c"
    GENERIC = "generic"
    COMPAT = "compat"
    WRAPPER = "wrapper"
    NAME = "name"
    # The libraries that spec/exports/ has.
    LIBDEVICE = "libdevice"
    OCML = "ocml"
    OCKL = "ockl"
    CHIPSTAR = "chipstar"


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
    is_extra: bool = False
    promotes: bool = False
    # A feature, and what the overload is under it. `needed` leaves that one's ops out.
    variant: "tuple[str, Overload] | None" = None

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


@dataclass(frozen=True)
class Generic:
    """One dvm_NAME. The arguments at the places in `chosen_by` tell its overloads apart.

    `wrappers` names a header-only function for each overload that is not exactly an op.
    """

    name: str
    family: str
    chosen_by: tuple[int, ...]
    overloads: list[Overload]
    wrappers: dict[Overload, str]
    apart: frozenset[str]  # the families that belong to types

    def waits_for(self, overload: Overload) -> str:
        """The type whose header has the overload; empty if this form's own header has it."""
        if not overload.origin.built_in or overload.family == self.family:
            return ""
        kinds = overload.signature.types
        structs = (kind for kind in kinds if kind.is_struct and overload.family in self.apart)
        return next((kind.group for kind in structs), "")

    def function(self, overload: Overload) -> str:
        return self.wrappers.get(overload) or overload.ops[0][1].symbol


class CppParameter(NamedTuple):
    type: str
    name: str
    default: str


@dataclass(frozen=True, eq=False)
class Wrapper:
    """`ops` has each op with the value of the entry's `cases` that chooses it."""

    name: str
    header: str
    template: tuple[CppParameter, ...]
    result: str
    parameters: tuple[CppParameter, ...]
    ops: tuple[tuple[str, Op], ...]
    doc: str
    guard: str
    through: str
    entry: WrapperEntry

    @property
    def needed(self) -> list[Op]:
        return [op for _, op in self.ops]

    @property
    def family(self) -> str:
        return self.ops[-1][1].family

    @property
    def params(self) -> str:
        """As the API table spells them."""
        return ", ".join(p.type.replace(" *", "*").replace(" &", "&") for p in self.parameters)
