"""Multiplies an entry over its axes, and fills in {AXIS.attribute}."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from ..base import limits
from ..base.problems import EntryError, UnknownNameError
from .entries import Multiplied, SpecFile, Words
from .typesys import Type, Types

PLACEHOLDER = re.compile(r"\{((?:[A-Z][A-Z0-9]*|ret)(?:\.\w+)*)\}")


@dataclass(frozen=True, slots=True)
class Term:
    """The value of an axis: a type, a member of a set or a bare word."""

    name: str
    attributes: Mapping[str, str | int]
    type: Type | None = None


Scope = Mapping[str, Term]


@cache
def _split(text: str) -> list[str]:
    """Literal text at the even places, and placeholders at the odd."""
    return PLACEHOLDER.split(text)


class Axes:
    def __init__(self, spec: SpecFile, types: Types) -> None:
        self._types = {
            name: Term(name, kind.attributes, kind) for name, kind in types.by_name.items()
        }
        self._groups = {name: [term] for name, term in self._types.items()}
        for name in spec.classes:
            self._groups[name] = [self._types[kind.name] for kind in types.members(name)]
        for name, entry in spec.sets.items():
            self._groups[name] = [Term(*member) for member in entry.members.items()]
            self._groups |= {f"{name}.{term.name}": [term] for term in self._groups[name]}

    def term(self, word: str) -> Term:
        return self._types.get(word) or Term(word, {})

    def values(self, words: Words) -> list[Term]:
        """A lone string names a class, a set or a type. A list may hold bare words as well."""
        if isinstance(words, list):
            return [term for word in words for term in self._groups.get(word, [self.term(word)])]
        if "{" in words:
            raise EntryError(f"{words!r} has a placeholder, which only a word in a list may", words)
        if words not in self._groups:
            raise UnknownNameError("class, set or type", words, self._groups)
        return self._groups[words]

    def count(self, each: Mapping[str, Words]) -> int:
        """At least as many as `combinations` yields, without making them."""
        return math.prod(max(1, len(self.values(words))) for words in each.values())

    def combinations(self, each: Mapping[str, Words]) -> Iterator[Scope]:
        """The cross product. A word may use the axes before its own."""
        axes = [(axis, self.values(words)) for axis, words in each.items()]

        def extend(scope: Scope, depth: int) -> Iterator[Scope]:
            if depth == len(axes):
                yield scope
                return
            axis, terms = axes[depth]
            for term in terms:
                value = self.term(self.fill(term.name, scope)) if "{" in term.name else term
                yield from extend({**scope, axis: value}, depth + 1)

        return extend({}, 0)

    def scopes(self, entry: Multiplied) -> Iterator[Scope]:
        """The combinations of an entry whose types agree where it asks for that."""
        for scope in self.combinations(entry.each):
            agreeing = {term.attributes.get(entry.matching or "") for term in scope.values()}
            if len(agreeing - {None}) <= 1:
                yield scope

    def accepts(self, only: Mapping[str, Words], scope: Scope) -> bool:
        """Whether each axis in `only` has one of the values given for it."""
        for axis, words in only.items():
            name = self.resolve(axis, scope).name
            listed = [words] if isinstance(words, str) else words
            if not any(term.name == name for term in self.values(listed)):
                return False
        return True

    def check_filter(self, only: Mapping[str, Words], seen: Mapping[str, set[str]]) -> None:
        """Rejects a word that is neither a group nor a value that its axis takes."""
        for axis, words in only.items():
            if axis not in seen:
                raise UnknownNameError("axis", axis, seen)
            for word in [words] if isinstance(words, str) else words:
                if word not in self._groups and word not in seen[axis]:
                    raise UnknownNameError(f"value of {axis}", word, [*self._groups, *seen[axis]])

    def resolve(self, path: str, scope: Scope) -> Term:
        """Follows `AXIS.attribute.attribute`."""
        axis, *attributes = path.split(".")
        if axis not in scope:
            raise UnknownNameError("axis", axis, scope)
        term = scope[axis]
        for attribute in attributes:
            if attribute not in term.attributes:
                is_bare = not (term.type or term.attributes)
                if is_bare and term.name in self._groups:
                    raise EntryError(
                        f"{term.name!r} comes from a placeholder, so it is a bare word without "
                        f"{attribute!r}; 'each' must name a set or its members outright",
                        "each",
                    )
                if is_bare:
                    raise UnknownNameError("class, set or type", term.name, self._groups)
                raise UnknownNameError(f"attribute of {term.name},", attribute, term.attributes)
            term = self.term(str(term.attributes[attribute]))
        return term

    def fill(self, text: str, scope: Scope, features: frozenset[str] | None = None) -> str:
        """Fills in placeholders. With `features`, a spelling gives its fixed-width type."""
        if "{" not in text:
            return text
        parts = _split(text).copy()
        for index in range(1, len(parts), 2):
            term = self.resolve(parts[index], scope)
            parts[index] = (
                term.type.fixed(features) if term.type and features is not None else term.name
            )
        if sum(map(len, parts)) > limits.TEXT_CHARACTERS:
            raise EntryError(f"{text[:40]!r} grows past {limits.TEXT_CHARACTERS} characters")
        return "".join(parts)

    def types_in(self, text: str, scope: Scope) -> list[Type]:
        terms = (self.resolve(path, scope) for path in _split(text)[1::2])
        return [term.type for term in terms if term.type]
