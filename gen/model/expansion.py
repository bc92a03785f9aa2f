"""The spec multiplied out: every function has its signature, and none has its C yet."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..base.problems import Origin
from .axes import Axes, Scope
from .entries import OpEntry
from .functions import Generic, Op, Overload, Wrapper
from .tags import Tags
from .typesys import Type, Types

Instances = list[tuple[Op, Scope]]


@dataclass
class Declared:
    """Every op, before any has a lowering: lowerings need each other's signatures."""

    ops: dict[str, Op] = field(default_factory=dict)
    converters: dict[tuple[Type, Type], Op] = field(default_factory=dict)
    by_entry: list[tuple[OpEntry, Instances]] = field(default_factory=list)
    # The built-in ops whose names an overlay has taken, by those names.
    moved: dict[str, Op] = field(default_factory=dict)

    def seen_from(self, origin: Origin) -> Mapping[str, Op]:
        is_affected = self.moved and origin.built_in
        return ChainMap(self.moved, self.ops) if is_affected else self.ops


@dataclass(frozen=True)
class Expansion:
    types: Types
    tags: Tags
    axes: Axes
    declared: Declared
    generics: list[Generic]
    compat: list[Overload]
    wrappers: list[Wrapper]
