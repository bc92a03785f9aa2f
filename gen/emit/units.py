"""Cuts each family's definitions into units, so that a header can include only what it calls.

A family is cut by the struct types that its ops involve, and again by who calls them. Whoever calls
an op also calls what that calls, so the includes among a family's units form no cycle.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from ..c import ctext
from ..model.functions import Op, Overload
from ..model.library import Library
from ..model.typesys import Type
from .classes import class_converters
from .converters import converters
from .fillable import fillable


class Callers(StrEnum):
    """Who calls the ops of a unit, directly or not. The value starts the name of its file."""

    BOTH = "common"
    CUDA = "cuda"
    FILL = "fill"
    NEITHER = "rest"
    OVERLAYS = "added"


@dataclass(frozen=True, order=True)
class Unit:
    """`group` is the struct type that its ops need; empty where built-in types are enough."""

    family: str
    group: str = ""
    callers: Callers = Callers.NEITHER

    @property
    def name(self) -> str:
        return f"{self.callers}-{self.group}" if self.group else self.callers


def families_of(ops: Iterable[Op]) -> list[str]:
    return sorted({op.family for op in ops})


def group_name(group: str) -> str:
    return f"with-{group}" if group else "base"


class Groups:
    """A struct type and its packed forms are a group. What involves several is in the last."""

    def __init__(self, library: Library) -> None:
        every = library.types.by_name.values()
        self.names = ["", *dict.fromkeys(k.group for k in every if k.scalar.is_struct)]
        self._places = {name: place for place, name in enumerate(self.names)}

    def each(self, kinds: Iterable[Type]) -> set[str]:
        return {kind.group for kind in kinds if kind.scalar.is_struct}

    def last(self, groups: Iterable[str]) -> str:
        return max(groups, key=self._places.__getitem__, default="")

    def of(self, kinds: Iterable[Type]) -> str:
        return self.last(self.each(kinds))


class Units:
    """The units of one target. `ops` has each unit's ops, every one after those that it calls."""

    def __init__(self, library: Library, target: str, for_classes: frozenset[Op]) -> None:
        self._for_classes = for_classes
        self._library, self._target, self._choices = library, target, library.choices[target]
        machines = [
            library.tags.machine(target, arch, compiler).tags
            for arch in (None, *library.tags.archs(target))
            for compiler in library.spec.compiler
        ]
        self._always, self._ever = frozenset.intersection(*machines), frozenset.union(*machines)
        public = (name for name, op in library.ops.items() if not op.is_internal)
        needed = {*library.closure(public, [target])}
        in_order = library.closure((name for name in library.ops if name in needed), [target])
        self._unit_of = self._cut([library.ops[name] for name in in_order])
        self.ops: dict[Unit, list[Op]] = defaultdict(list)
        for name, unit in self._unit_of.items():
            self.ops[unit].append(library.ops[name])
        self.by_family: dict[str, list[Unit]] = {family: [] for family in library.families}
        for unit in sorted(self.ops):
            self.by_family[unit.family].append(unit)

    def path(self, unit: Unit) -> str:
        """Below the target's folder. A family of one unit has no folder of its own."""
        is_alone = len(self.by_family[unit.family]) == 1
        return f"{unit.family}.h" if is_alone else f"{unit.family}/{unit.name}.h"

    def paths(self, ops: Iterable[Op]) -> list[str]:
        """The headers that define these ops."""
        return sorted({self.path(self._unit_of[op.name]) for op in ops})

    def called_by(self, unit: Unit) -> dict[str, str]:
        """The headers that a unit needs, each with the condition under which it does, if any."""
        conditions: dict[Unit, set[str]] = defaultdict(set)
        for op in self.ops[unit]:
            for callee, condition in self._calls(op):
                conditions[self._unit_of[callee.name]].add(condition)
        conditions.pop(unit, None)
        return {
            self.path(callee): "" if "" in some else " || ".join(sorted(some))
            for callee, some in sorted(conditions.items())
        }

    def families_called_by(self, family: str) -> list[str]:
        ops = (op for unit in self.by_family[family] for op in self.ops[unit])
        return sorted({callee.family for op in ops for callee, _ in self._calls(op)} - {family})

    def named_in_prelude(self, family: str) -> list[Op]:
        """The ops that a family's prelude names, of the other families that it calls."""
        called = self.families_called_by(family)
        named = (op for op in self._in_prelude(family) if op.name in self._unit_of)
        return [op for op in named if op.family in called]

    def _in_prelude(self, family: str) -> list[Op]:
        text = "\n".join(
            file.text for file in self._library.preludes.get((family, self._target), [])
        )
        ops = self._library.ops
        return [ops[name] for name in re.findall(r"\bdvm_(\w+)", text) if name in ops]

    def _calls(self, op: Op) -> Iterator[tuple[Op, str]]:
        """Each callee. One that no listed machine calls by default comes with a condition."""
        overruled = ""
        for needs, implementation in self._choices[op.name].branches:
            switch = next((ctext.feature_macro(tag) for tag in needs if tag not in self._ever), "")
            for name in implementation.calls:
                yield self._library.ops[name], overruled or switch
            if needs and not overruled and self._always.issuperset(needs):
                held = ctext.all_features(needs)
                overruled = f"!({held})" if needs[1:] else f"!{held}"

    def _cut(self, ops: list[Op]) -> dict[str, Unit]:
        families, groups = self._library.families, Groups(self._library)
        by_cuda, by_fill = self._reached_from_names(ops)
        # A macro in the prelude can hide a call, so a family that it names stays in one piece.
        uncut = {f for f in families for op in self._in_prelude(f) if op.family == f}
        units = {op.name: Unit(op.family) for op in ops}
        for op in (op for op in ops if op.family not in uncut):
            kin = (units[each.name] for each, _ in self._calls(op) if each.family == op.family)
            group = groups.last([*groups.each(op.signature.types), *(unit.group for unit in kin)])
            callers = list(Callers)[2 * (op not in by_cuda) + (op not in by_fill)]
            units[op.name] = Unit(op.family, group, callers)
        for name in self._library.added & units.keys():
            units[name] = replace(units[name], callers=Callers.OVERLAYS)
        return units

    def _reached_from_names(self, ops: list[Op]) -> tuple[set[Op], set[Op]]:
        """From CUDA's names less the extras, and from those that fill.h has even beside CUDA.

        A call to another family under a switch does not count: its include is under it too.
        """
        library = self._library
        calls = [
            (op, callee)
            for op in reversed(ops)
            for callee, switch in self._calls(op)
            if callee.family == op.family or not switch
        ]

        def named_by(overloads: Iterable[Overload]) -> set[Op]:
            found = {*library.ops_behind(overloads), *class_converters(library)}
            for op, callee in calls:
                if op in found:
                    found.add(callee)
            return found

        usual = (each for each in library.compat if each not in library.extras)
        for_classes = {*self._for_classes}
        for op, callee in calls:
            if op in for_classes and callee.family == op.family:
                for_classes.add(callee)
        by_fill = named_by(chain(*fillable(library).beside_any.values()))
        return named_by(usual) | for_classes, by_fill


class Layout:
    """The units of every target."""

    def __init__(self, library: Library) -> None:
        self.groups = Groups(library)
        self.converters = converters(library)
        # The vendors' classes for formats need few of a format's functions.
        called = [op for each in self.converters.values() for op in each.ops]
        called += [op for wrapper in library.wrappers for op in wrapper.needed]
        for_classes = frozenset(op for op in called if op.signature.apart)
        self.targets = {target: Units(library, target, for_classes) for target in library.choices}

    def includes(self, ops: Iterable[Op], up: str = "") -> str:
        """Lines that bring in these ops, from a header whose way to the top folder is `up`."""
        wanted = list(dict.fromkeys(ops))
        branches = [("DVM_DECLARES_ONLY", sorted(f"{name}.h" for name in families_of(wanted)))]
        branches += [
            (ctext.target_macro(target), [f"{target}/{path}" for path in units.paths(wanted)])
            for target, units in self.targets.items()
        ]
        lines = [(test, [f'#include "{up}{path}"' for path in paths]) for test, paths in branches]
        return "\n".join(ctext.conditional(lines)) if wanted else ""

    def includes_for(
        self, overloads: Iterable[Overload], up: str = "", also: Iterable[Op] = ()
    ) -> str:
        """The same for what these overloads call. A variant's ops come only under its feature."""
        usual: list[Op] = []
        by_feature: dict[str, list[Op]] = defaultdict(list)
        for overload in overloads:
            usual += overload.needed
            if overload.variant:
                by_feature[overload.variant[0]] += overload.variant[1].needed
        lines = [self.includes([*usual, *also], up)]
        for feature, ops in by_feature.items():
            lines += ctext.conditional([(ctext.feature_macro(feature), [self.includes(ops, up)])])
        return "\n".join(lines)
