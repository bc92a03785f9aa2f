"""Expands [[generic]] and [[compat]] entries."""

import dataclasses
import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..base.problems import EntryError, Problems, UnknownNameError
from ..model.axes import Axes, Scope
from ..model.calls import Converters, check_arity, converter
from ..model.entries import OverloadEntry, Words
from ..model.expansion import Declared
from ..model.functions import Api, Op, Overload
from ..model.identifiers import KEYWORDS, check_identifier
from ..model.spec import Spec
from ..model.typesys import Parameter, Signature, Types
from .shadowing import with_shadows

_OPERATOR = re.compile(r"operator([-+*/&|^<>]|[<>=!]=)")
_NUMBER = re.compile(r"-?(\d+(e\d+f?)?|0x[0-9a-f]+(p\d+f?)?|0b[01]+)[ul]*", re.IGNORECASE)


@dataclass(frozen=True)
class OverloadExpander:
    spec: Spec
    types: Types
    axes: Axes
    declared: Declared

    def expand(self, problems: Problems) -> list[Overload]:
        overloads: list[Overload] = []
        seen: dict[object, Overload] = {}
        sections = {Api.GENERIC: self.spec.entries.generic, Api.COMPAT: self.spec.entries.compat}
        for api, entries in sections.items():
            for entry in entries:
                with problems.at(entry.origin):
                    overloads.extend(self._overloads(api, entry))
        overloads = with_shadows(overloads, self.declared.ops.values(), self.spec.shadows)
        for _, of_one_entry in itertools.groupby(overloads, lambda overload: id(overload.entry)):
            group = list(of_one_entry)
            with problems.at(group[0].origin):
                for overload in group:
                    _check_distinct(overload, seen)
        return overloads

    def _overloads(self, api: Api, entry: OverloadEntry) -> Iterator[Overload]:
        for feature in (*entry.refuse, *entry.prefixed):
            if feature not in self.spec.entries.feature:
                raise UnknownNameError("feature", feature, self.spec.entries.feature)
        for key in ("libc", "promotes", "defaults", "by_size", "extra", "prefixed"):
            if getattr(entry, key) and api is not Api.COMPAT:
                raise EntryError(f"{key!r} goes only with [[compat]]", key)
        if entry.extra and (entry.libc or _OPERATOR.fullmatch(entry.name)):
            raise EntryError("'extra' goes with no operator, and not with 'libc'", "extra")
        scopes = list(self.axes.scopes(entry))
        seen = {axis: {scope[axis].name for scope in scopes} for axis in entry.each}
        for only in (entry.extra, entry.promotes):
            self.axes.check_filter(only if isinstance(only, dict) else {}, seen)
        missed = None
        for scope in scopes:
            if api is Api.COMPAT and any(t.type and not t.type.compat_name for t in scope.values()):
                continue
            followed = self.axes.fill(entry.follows, scope, frozenset()) if entry.follows else None
            if followed and followed not in self.declared.seen_from(entry.origin):
                missed = followed if missed is None else missed
                continue
            missed = ""
            for text in entry.sigs or [""]:
                yield self._overload(api, entry, text, scope)
        if missed:
            raise UnknownNameError("op", missed, self.declared.ops)

    def _overload(self, api: Api, entry: OverloadEntry, text: str, scope: Scope) -> Overload:
        axes = self.axes

        def holds(key: bool | Mapping[str, Words]) -> bool:
            return key if isinstance(key, bool) else axes.accepts(key, scope)

        written = self.types.signature(axes.fill(text, scope)) if text else None
        if written:
            scope = {**scope, "ret": axes.term(written.result.name)}
        ops = self._callees(entry, scope)
        op = ops[-1][1]
        signature, conversions = _fit(written, ops, entry, self.declared.converters)
        name = axes.fill(entry.name, scope)
        if api is Api.GENERIC or not _OPERATOR.fullmatch(name):
            name = check_identifier(f"dvm_{name}" if api is Api.GENERIC else name)
        if api is Api.COMPAT and (lacking := [t for t in signature.types if not t.compat_name]):
            raise EntryError(f"{lacking[0].name} has no 'compat' name for {name} to use")
        return Overload(
            api=api,
            name=name,
            family=self.spec.family_for(entry.origin, signature),
            signature=signature,
            ops=ops,
            doc=axes.fill(entry.doc, scope) if entry.doc else op.doc,
            refusals=tuple((tag, axes.fill(why, scope)) for tag, why in entry.refuse.items()),
            fixed=self._values(entry, "fixed", op),
            defaults=self._values(entry, "defaults", op),
            conversions=conversions,
            entry=entry,
            is_extra=holds(entry.extra),
            promotes=holds(entry.promotes),
            variant=self._variant(api, entry, text, scope),
        )

    def _variant(
        self, api: Api, entry: OverloadEntry, text: str, scope: Scope
    ) -> tuple[str, Overload] | None:
        ops = self.declared.seen_from(entry.origin)
        for feature, prefix in entry.prefixed.items():
            fixed = {name: prefix * (word in ops) + word for name, word in entry.fixed.items()}
            other = dataclasses.replace(entry, op=prefix + entry.op, fixed=fixed, prefixed={})
            return feature, self._overload(api, other, text, scope)
        return None

    def _values(self, entry: OverloadEntry, key: str, callee: Op) -> dict[str, str | Op]:
        """The entry's `fixed` or `defaults`."""
        parameters = {parameter.name: parameter for parameter in callee.signature.parameters}
        values: dict[str, str | Op] = {}
        for name, word in getattr(entry, key).items():
            op = self.declared.seen_from(entry.origin).get(word)
            if op and (op.is_internal or op.signature.parameters or op.signature.returns_nothing):
                raise EntryError(f"{op.symbol} is no exported op without parameters", key)
            if not op and word not in parameters:
                self._check_constant(word, parameters[name], key)
            values[name] = op or word
        return values

    def _check_constant(self, word: str, parameter: Parameter, key: str) -> None:
        """A word with capitals may be a macro of the program's, so only others are looked up."""
        name, gives = word.lstrip("-"), f"{key!r} gives {word!r} for {parameter.name}"
        if _NUMBER.fullmatch(word):
            if key == "fixed" and parameter.type.is_struct and not parameter.pointer:
                raise EntryError(f"{gives}, but no number is a {parameter.type.name}", key)
        elif not name.isidentifier() or (
            name.islower() and name[0] != "_" and not self._is_defined(name)
        ):
            raise EntryError(f"{gives}, which is no number, constant or op", key)

    def _is_defined(self, word: str) -> bool:
        files = [pasted for preludes in self.spec.preludes.values() for _, pasted in preludes]
        files += [pasted for each in self.spec.compat_preludes.values() for pasted in each]
        return word in KEYWORDS or any(word in file.words for file in files)

    def _callees(
        self, entry: OverloadEntry, scope: Scope
    ) -> tuple[tuple[tuple[str, ...], Op], ...]:
        """The op for each way in which the spellings in its name can turn out."""
        pattern = entry.op
        spellings = self.axes.types_in(pattern, scope)
        features = sorted({feature for kind in spellings for feature in kind.entry.same_as_when})
        if len(features) > 4:
            raise EntryError("the op depends on more than four features", "op")
        callees = []
        for size in range(len(features), -1, -1):
            for holding in itertools.combinations(features, size):
                name = self.axes.fill(pattern, scope, frozenset(holding))
                public = self.declared.seen_from(entry.origin).get(name)
                if not public:
                    raise UnknownNameError("op", name, self.declared.ops)
                if public.is_internal:
                    raise EntryError(
                        f"{public.symbol} is not exported, so it has no overloads", "op"
                    )
                callees.append((holding, public))
        return tuple(callees)


def _fit(
    written: Signature | None,
    ops: tuple[tuple[tuple[str, ...], Op], ...],
    entry: OverloadEntry,
    converters: Converters,
) -> tuple[Signature, tuple[Op, ...]]:
    """Checks that `written` converts to each op's signature, and gives it their names.

    Also returns the ops that do the converting.
    """
    used = []
    for features, op in ops:
        wanted = _not_fixed(op, entry)
        given = written or dataclasses.replace(op.signature, parameters=wanted)
        check_arity(given.parameters, wanted, op)
        if given.returns_pointer != op.signature.returns_pointer:
            raise EntryError(f"the result does not fit that of {op.symbol}", "sigs")
        used.append(converter(converters, op.signature.result, given.result))
        for own, theirs in zip(given.parameters, wanted, strict=True):
            if not own.pointer:
                used.append(converter(converters, own.type, theirs.type))
            elif own.type.fixed(features) != theirs.type.name:
                raise EntryError(f"{op.symbol} takes no pointer to {own.type.name}", "sigs")
    named = (
        dataclasses.replace(own, name=theirs.name)
        for own, theirs in zip(given.parameters, wanted, strict=True)
    )
    return dataclasses.replace(given, parameters=tuple(named)), tuple(filter(None, used))


def _not_fixed(op: Op, entry: OverloadEntry) -> tuple[Parameter, ...]:
    """The op's parameters that the overload passes on."""
    names = [parameter.name for parameter in op.signature.parameters]
    exact = [] if isinstance(entry.exact, bool) else entry.exact
    for name in (*entry.fixed, *entry.defaults, *entry.by_size, *exact):
        if name not in names:
            raise UnknownNameError(f"parameter of {op.symbol},", name, names)
    kept = tuple(p for p in op.signature.parameters if p.name not in entry.fixed)
    if {p.name for p in kept[len(kept) - len(entry.defaults) :]} != set(entry.defaults):
        raise EntryError("only the last parameters can have defaults", "defaults")
    return kept


def _check_distinct(overload: Overload, seen: dict[object, Overload]) -> None:
    """Two overloads clash if their parameters can be the same types under some data model."""
    signature = overload.signature
    candidates = [
        [
            (name, pointer)
            for name in (kind.alias_of or kind).entry.typedef_of or [(kind.alias_of or kind).name]
        ]
        for kind, pointer in signature.shape
    ]
    for shape in itertools.islice(itertools.product(*candidates), 256):
        other = seen.setdefault((overload.name, shape), overload)
        if other is overload:
            continue
        this, where = f"{overload.name}({signature})", other.origin.place()
        if other.signature.types == signature.types:
            raise EntryError(f"duplicate signature {this}, first defined at {where}")
        that = f"{other.signature.result.name} {other.name}({other.signature})"
        raise EntryError(f"ambiguous signature: a call cannot tell {this} from {that} at {where}")
