"""The finished library: every function, and the C that each target has for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .calls import Converters
from .entries import SpecFile
from .exports import FileEntry
from .functions import Api, Generic, Implementation, Op, Overload, Wrapper
from .shadows import Shadows
from .spec import Costs, Pasted, PeerName, Peers
from .tags import Machine, Tags
from .typesys import Types


@dataclass(frozen=True, slots=True)
class Choice:
    """An op on a target: branches, each with the features it needs, or the reason for none."""

    branches: tuple[tuple[tuple[str, ...], Implementation], ...] = ()
    refusal: str | None = None

    @property
    def calls(self) -> list[str]:
        return [name for _, implementation in self.branches for name in implementation.calls]

    def winner(self, machine: Machine) -> Implementation:
        return next(found for needs, found in self.branches if machine.tags.issuperset(needs))


Choices = Mapping[str, Choice]


@dataclass(frozen=True)
class Library:
    """`choices` has the targets to emit; `preludes` has C text by family and target."""

    spec: SpecFile
    types: Types
    tags: Tags
    families: list[str]
    ops: dict[str, Op]
    converters: Converters
    generics: list[Generic]
    compat: list[Overload]
    wrappers: list[Wrapper]
    choices: dict[str, Choices]
    preludes: dict[tuple[str, str], list[Pasted]]
    compat_preludes: Mapping[str, list[Pasted]]
    peers: Peers
    shadows: Shadows
    peer_names: Sequence[PeerName] = ()
    costs: Costs = field(default_factory=dict)
    dropins: "DropIns | None" = None

    @cached_property
    def refused(self) -> frozenset[str]:
        """The ops that some target does not support."""
        every = (item for choices in self.choices.values() for item in choices.items())
        return frozenset(name for name, choice in every if choice.refusal is not None)

    @cached_property
    def extras(self) -> frozenset[Overload]:
        """The overloads that the spec marks so, less CUDA's and those on an overlay's type."""
        return frozenset(
            overload
            for overload in self.compat
            if overload.is_extra
            and self.peer_row(overload).get("cuda") != "yes"
            and all(kind.entry.origin.built_in for kind in overload.signature.types)
        )

    @cached_property
    def added(self) -> frozenset[str]:
        """What overlays add to a built-in family, unless a built-in op calls it."""
        families = self.spec.family
        joining = {
            name
            for name, op in self.ops.items()
            if families[op.family].origin.built_in > op.origin.built_in
        }
        built_in = (name for name, op in self.ops.items() if op.origin.built_in)
        return frozenset(joining and joining.difference(self.closure(built_in, self.choices)))

    @cached_property
    def ops_by_group(self) -> dict[str, list[Op]]:
        """The functions of a family that belongs to types, by the one type that each is for."""
        families, types = {kind.family for kind in self.types.by_name.values()}, self.types
        found: dict[str, list[Op]] = {}
        for op in self.ops.values():
            if op.family in families and op.origin.built_in and not op.is_internal:
                structs = [kind for kind in op.signature.types if kind.scalar.is_struct]
                groups = [types[kind.group] for kind in structs]
                # Between a narrow type and half, the narrow one has it.
                own = {g.name for g in groups if g.family or not g.is_struct} or {groups[0].name}
                if len(own) == 1:
                    found.setdefault(own.pop(), []).append(op)
        return found

    def built_in(self, name: str) -> Op:
        """The op that built-in code means by this name."""
        return self.ops[self.shadows.meant("op", name)]

    def peer_row(self, overload: Overload) -> Mapping[str, str]:
        """Which vendors have this signature; empty if none does."""
        parameters = overload.signature.parameters
        written = (p.written(p.type.compat_name or p.type.c_name) for p in parameters)
        return self.peers.get((overload.name, ", ".join(written)), {})

    def ops_behind(self, overloads: Iterable[Overload]) -> list[Op]:
        """The ops that these overloads call, conversions included."""
        return [op for overload in overloads for op in overload.needed]

    def closure(self, roots: Iterable[str], targets: Iterable[str]) -> list[str]:
        """The ops that `roots` need on `targets`, in order, but each after those it calls."""
        chosen = [self.choices[target] for target in targets]
        ordered: dict[str, None] = {}
        stack = [(name, False) for name in reversed(list(roots))]
        entered: set[str] = set()
        while stack:
            name, ready = stack.pop()
            if ready:
                ordered[name] = None
            elif name not in entered:
                entered.add(name)
                stack.append((name, True))
                callees = [callee for choices in chosen for callee in choices[name].calls]
                stack += [(callee, False) for callee in reversed(callees)]
        return list(ordered)


@dataclass(frozen=True, slots=True)
class Export:
    """A function of a drop-in library. It calls `op`, and flushes values by the ops given."""

    api: Api
    name: str
    op: Op
    flush_arguments: Op | None
    flush_results: Op | None
    overloaded: bool
    private_pointers: bool


@dataclass(frozen=True)
class DropIn:
    """One bitcode file. `refused` says, by name, why it lacks a function of its libraries."""

    entry: FileEntry
    machine: Machine
    exports: list[Export]
    refused: Mapping[str, str]


@dataclass(frozen=True)
class DropIns:
    """`library` has the ops in `own`, and those that they call. A control has its test."""

    library: Library
    own: frozenset[str]
    controls: Mapping[str, Op]
    exports: list[Export]
    files: list[DropIn]

    def file_for(self, api: Api, target: str) -> DropIn | None:
        having = (f for f in self.files if f.entry.target == target and api in f.entry.libraries)
        return next(having, None)
