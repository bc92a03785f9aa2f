"""Puts the steps together: spec files in, a checked library out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

from . import body, declare, limits
from .axes import Axes
from .choose import Choices, choose
from .dispatch import Generic, plan_generics
from .expand_ops import declare_ops, lower_ops
from .expand_overloads import OverloadExpander
from .functions import Api, Op, Overload
from .load import Spec, built_in_files, load
from .lower import Lowerer
from .model import Multiplied, OverloadEntry, SpecFile
from .problems import EntryError, Problems
from .tags import Tags
from .typesys import Types


@dataclass(frozen=True)
class Library:
    """`choices` has the targets to emit; `preludes` has C text by family and target."""

    spec: SpecFile
    types: Types
    tags: Tags
    families: list[str]
    ops: dict[str, Op]
    converters: declare.Converters
    generics: list[Generic]
    compat: list[Overload]
    choices: dict[str, Choices]
    preludes: dict[tuple[str, str], list[str]]
    compat_preludes: dict[str, list[str]]

    @cached_property
    def refused(self) -> frozenset[str]:
        """The ops that some target does not support."""
        every = (item for choices in self.choices.values() for item in choices.items())
        return frozenset(name for name, choice in every if choice.refusal is not None)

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


def build(overlays: Sequence[Path] = ()) -> Library:
    """The built-in spec with `overlays` laid over it. Raises UserError with every fault found."""
    problems = Problems()
    spec = load([*built_in_files(), *overlays], problems)
    entries = spec.entries
    types, tags = Types(entries, problems), Tags(entries, problems)
    axes = Axes(entries, types)
    _check_expansion(spec, axes, problems)
    sources = body.Sources()
    preludes = _read_preludes(entries, tags, sources, problems)
    helpers: dict[str, set[str]] = {family: set() for family in entries.family}
    for (family, _), texts in preludes.items():
        helpers[family].update(*map(body.defined_names, texts))

    declared = declare_ops(spec, types, axes, problems)
    ops = declared.ops
    lowerer = Lowerer(types, axes, tags, sources, ops, declared.converters, helpers)
    faulty = lower_ops(spec, declared, lowerer, problems)
    compat_preludes = _read_compat_preludes(entries, sources, problems)
    every = {text for texts in (*preludes.values(), *compat_preludes.values()) for text in texts}
    words = frozenset(re.findall(r"\w+", " ".join(every)))
    overloads = OverloadExpander(spec, types, axes, declared, words).expand(problems)
    library = Library(
        spec=entries,
        types=types,
        tags=tags,
        families=sorted(entries.family),
        ops=ops,
        converters=declared.converters,
        generics=plan_generics(overloads, ops, types, problems),
        compat=[overload for overload in overloads if overload.api is Api.COMPAT],
        choices={target: choose(ops, target, tags, faulty, problems) for target in entries.target},
        preludes=preludes,
        compat_preludes=compat_preludes,
    )
    _check_family_cycles(library, problems)
    problems.raise_if_any()
    return library


def _check_expansion(spec: Spec, axes: Axes, problems: Problems) -> None:
    """Counts the signatures without making them, and stops if there would be too many."""
    entries = spec.entries
    multiplied: list[Multiplied] = [
        *entries.op,
        *entries.override,
        *entries.generic,
        *entries.compat,
    ]
    total = 0
    for entry in multiplied:
        try:
            forms = len(entry.sigs) if isinstance(entry, OverloadEntry) else 1
            total += axes.count(entry.each) * max(1, forms)
        except EntryError:
            continue  # reported when the entry is expanded
        if total > limits.SIGNATURES:
            cause = f"takes the spec to {total:,} signatures; the limit is {limits.SIGNATURES:,}"
            problems.add(entry.origin, cause, "each")
            problems.raise_if_any()


def _read_preludes(
    spec: SpecFile, tags: Tags, sources: body.Sources, problems: Problems
) -> dict[tuple[str, str], list[str]]:
    preludes: dict[tuple[str, str], list[str]] = {}
    for name, family in spec.family.items():
        for prelude in family.prelude:
            with problems.at(family.origin):
                tags.check(prelude.when)
                if any(map(tags.is_feature, prelude.when)):
                    raise EntryError(
                        "a prelude holds for whole targets, not features", prelude.file
                    )
                text = sources.text(prelude.file, family.origin.file).strip()
                for target in spec.target:
                    if tags.open_conditions(prelude.when, target) is not None:
                        preludes.setdefault((name, target), []).append(text)
    return preludes


def _read_compat_preludes(
    spec: SpecFile, sources: body.Sources, problems: Problems
) -> dict[str, list[str]]:
    preludes = {}
    for name, family in sorted(spec.family.items()):
        with problems.at(family.origin):
            preludes[name] = [sources.text(f, family.origin.file).strip() for f in family.compat]
    return preludes


def _check_family_cycles(library: Library, problems: Problems) -> None:
    """A family's header includes those that it calls, so two cannot call each other."""
    for choices in library.choices.values():
        edges: dict[str, dict[str, tuple[Op, Op]]] = {family: {} for family in library.families}
        for name, choice in choices.items():
            caller = library.ops[name]
            for callee in map(library.ops.__getitem__, choice.calls):
                if callee.family != caller.family:
                    edges[caller.family].setdefault(callee.family, (caller, callee))
        try:
            TopologicalSorter(edges).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            calls = [edges[a][b] for a, b in pairwise(cycle)]
            steps = "; ".join(f"{a.symbol} calls {b.symbol}" for a, b in calls)
            problems.add(calls[0][0].origin, f"cycle of families, {' -> '.join(cycle)}: {steps}")
            return
