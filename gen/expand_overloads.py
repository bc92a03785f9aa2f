"""Expands [[generic]] and [[compat]] entries."""

import dataclasses
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from . import declare
from .axes import Axes, Scope
from .ctext import check_identifier
from .expand_ops import Declared
from .functions import Api, Op, Overload
from .load import Spec
from .model import OverloadEntry
from .problems import EntryError, Problems, UnknownNameError
from .typesys import Signature, Types

_OPERATOR = re.compile(r"operator([-+*/&|^<>]|[<>=!]=)")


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
                    for overload in self._overloads(api, entry):
                        _check_distinct(overload, seen)
                        overloads.append(overload)
        return overloads

    def _overloads(self, api: Api, entry: OverloadEntry) -> Iterator[Overload]:
        for feature in entry.refuse:
            if feature not in self.spec.entries.feature:
                raise UnknownNameError("feature", feature, self.spec.entries.feature)
        if entry.libc and api is not Api.COMPAT:
            raise EntryError("'libc' goes only with [[compat]]", "libc")
        missed = None
        for scope in self.axes.combinations(entry.each):
            if api is Api.COMPAT and any(t.type and not t.type.compat_name for t in scope.values()):
                continue
            followed = self.axes.fill(entry.follows, scope, frozenset()) if entry.follows else None
            if followed and followed not in self.declared.ops:
                missed = followed if missed is None else missed
                continue
            missed = ""
            for text in entry.sigs or [""]:
                yield self._overload(api, entry, text, scope)
        if missed:
            raise UnknownNameError("op", missed, self.declared.ops)

    def _overload(self, api: Api, entry: OverloadEntry, text: str, scope: Scope) -> Overload:
        axes = self.axes
        written = self.types.signature(axes.fill(text, scope)) if text else None
        if written:
            scope = {**scope, "ret": axes.term(written.result.name)}
        ops = self._callees(entry.op, scope)
        op = ops[-1][1]
        signature = self._fit(written, ops) if written else op.signature
        name = axes.fill(entry.name, scope)
        if api is Api.GENERIC or not _OPERATOR.fullmatch(name):
            name = check_identifier(f"dvm_{name}" if api is Api.GENERIC else name)
        if api is Api.COMPAT and (lacking := [t for t in signature.types if not t.compat_name]):
            raise EntryError(f"{lacking[0].name} has no 'compat' name for {name} to use")
        return Overload(
            api=api,
            name=name,
            family=self.spec.family_of[entry.origin.file],
            signature=signature,
            ops=ops,
            doc=axes.fill(entry.doc, scope) if entry.doc else op.doc,
            exact=entry.exact,
            libc=entry.libc,
            refusals=tuple((tag, axes.fill(why, scope)) for tag, why in entry.refuse.items()),
            origin=entry.origin,
        )

    def _callees(self, pattern: str, scope: Scope) -> tuple[tuple[tuple[str, ...], Op], ...]:
        """The op for each way in which the spellings in `pattern` can turn out."""
        spellings = self.axes.types_in(pattern, scope)
        features = sorted({feature for kind in spellings for feature in kind.entry.same_as_when})
        if len(features) > 4:
            raise EntryError("the op depends on more than four features", "op")
        callees = []
        for size in range(len(features), -1, -1):
            for holding in itertools.combinations(features, size):
                name = self.axes.fill(pattern, scope, frozenset(holding))
                public = self.declared.ops.get(name)
                if not public:
                    raise UnknownNameError("op", name, self.declared.ops)
                if public.is_internal:
                    raise EntryError(
                        f"{public.symbol} is not exported, so it has no overloads", "op"
                    )
                callees.append((holding, public))
        return tuple(callees)

    def _fit(self, written: Signature, ops: tuple[tuple[tuple[str, ...], Op], ...]) -> Signature:
        """Checks that `written` converts to each op's signature, and gives it their names."""
        conversions = declare.Conversions(self.declared.converters)
        for features, op in ops:
            declare.check_arity(written.parameters, op)
            conversions.value("", op.signature.result, written.result)
            for given, wanted in zip(written.parameters, op.signature.parameters, strict=True):
                if not given.pointer:
                    conversions.value("", given.type, wanted.type)
                elif given.type.fixed(features) != wanted.type.name:
                    raise EntryError(f"{op.symbol} takes no pointer to {given.type.name}", "sigs")
        named = (
            dataclasses.replace(given, name=wanted.name)
            for given, wanted in zip(written.parameters, op.signature.parameters, strict=True)
        )
        return Signature(written.result, tuple(named))


def _check_distinct(overload: Overload, seen: dict[object, Overload]) -> None:
    """Two overloads clash if their parameters can be the same types under some data model."""
    signature = overload.signature
    candidates = [
        [(name, pointer) for name in kind.entry.typedef_of or [kind.name]]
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
