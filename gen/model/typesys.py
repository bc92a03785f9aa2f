"""Types and signatures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..base.problems import EntryError, Problems, UnknownNameError
from . import layouts
from .entries import FloatEntry, SpecFile, TypeEntry
from .identifiers import check_identifier
from .keys import keys_of
from .layouts import Layout
from .rows import POSSIBLE


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    entry: TypeEntry
    attributes: Mapping[str, str | int]
    layout: Layout
    # A pair or a vector is `count` lanes of one type.
    lane: "Type | None" = None
    count: int = 0
    alias_of: "Type | None" = None  # an earlier type that is the same one in C
    family: str | None = None  # the one that has every built-in function on it

    @cached_property
    def c_name(self) -> str:
        """The type in the C API."""
        is_its_own = self.entry.same_as or self.is_void
        return self.entry.c if is_its_own and self.entry.c else f"dvm_{self.name}"

    @cached_property
    def compat_name(self) -> str | None:
        """The type in compat.h; None for a struct that has no class there."""
        if self.is_struct or self.entry.compat:
            return next(iter(self.entry.compat), None)
        return self.entry.c if self.entry.c and not self.entry.typedef_of else self.c_name

    @property
    def is_struct(self) -> bool:
        return bool(self.entry.storage or self.entry.halves or self.lane)

    @property
    def is_void(self) -> bool:
        return self.entry.c == "void"

    @property
    def is_opaque(self) -> bool:
        """Whether it is a struct or a union that some C file defines."""
        return (self.entry.c or "").startswith(("struct ", "union "))

    @property
    def lanes(self) -> str:
        """The members of a vector or a pair."""
        return "xyzw"[: self.count]

    @property
    def is_vector(self) -> bool:
        """Whether its lanes are of a built-in type, as in CUDA's vectors. A pair's are structs."""
        return self.lane is not None and not self.lane.is_struct

    @property
    def scalar(self) -> "Type":
        """Its lane, or itself if it has none."""
        return self.lane or self

    @property
    def group(self) -> str:
        """A type and its packed forms share their headers, which have this name."""
        return self.entry.packs or self.scalar.name

    def spells(self, other: "Type") -> bool:
        """Whether it is the compiler's own type for a struct, with the same bytes."""
        return other.is_struct and self.entry.same_as == other.name

    def constant(self, value: str) -> str:
        """The C name of an enum's value."""
        if value not in (self.entry.values or {}):
            raise UnknownNameError(f"value of {self.name}", value, self.entry.values or {})
        return f"DVM_{self.name}_{value}".upper()

    def fixed(self, features: Iterable[str] = ()) -> str:
        """The name of the fixed-width type that this is, where `features` hold."""
        chosen = (name for tag, name in self.entry.same_as_when.items() if tag in features)
        return next(chosen, self.entry.same_as or self.name)


@dataclass(frozen=True, slots=True)
class Parameter:
    type: Type
    pointer: bool
    name: str
    const: bool = False

    def written(self, type_name: str) -> str:
        """Its type as a table has it."""
        return "const " * self.const + type_name + "*" * self.pointer


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Parameter, ...]
    returns_pointer: bool = False

    @property
    def returns_nothing(self) -> bool:
        return self.result.is_void and not self.returns_pointer

    @cached_property
    def types(self) -> tuple[Type, ...]:
        return (self.result, *(parameter.type for parameter in self.parameters))

    @cached_property
    def apart(self) -> Type | None:
        """The first of its types that keeps its functions in a family of their own."""
        return next((kind for kind in self.types if kind.family), None)

    @cached_property
    def shape(self) -> tuple[tuple[Type, bool], ...]:
        """What overloading sees."""
        return tuple((parameter.type, parameter.pointer) for parameter in self.parameters)

    def __str__(self) -> str:
        return ", ".join(p.written(p.type.name) for p in self.parameters)


_WHOLE_VECTORS = "whole_vector"
_SIGNATURE = re.compile(r"\s*(\w+)\s*(\*?)\s*\((.*)\)\s*", re.ASCII | re.DOTALL)
_PARAMETER = re.compile(r"(const\s+(?=\w+\s*\*))?(\w+)\s*(\*?)\s*(\w*)", re.ASCII)


def _depth(entry: TypeEntry) -> int:
    return bool(entry.storage or entry.halves) + bool(entry.lane)


class Types:
    """Every type by name, each after those that it is made of."""

    def __init__(self, spec: SpecFile, problems: Problems) -> None:
        self._spec = spec
        self._signatures: dict[str, Signature] = {}
        self.by_name: dict[str, Type] = {}
        self._by_c_name: dict[str, Type] = {}
        # Scalars first, then the structs that hold them, then pairs of those.
        by_depth = sorted(spec.types.items(), key=lambda item: _depth(item[1]))
        for name, entry in by_depth:
            with problems.at(entry.origin, defines=name):
                self.by_name[name] = self._define(name, entry, problems)
        self._check_layouts(problems)
        for lane in [kind for kind in self.by_name.values() if kind.entry.vector]:
            with problems.at(lane.entry.origin):
                self._define_vectors(lane)
        self._check_compat_names(problems)

    def __getitem__(self, name: str) -> Type:
        if name in self._spec.classes:
            raise EntryError(f"{name!r} is a class, not a type; multiply over it with 'each'", name)
        if name not in self.by_name:
            raise UnknownNameError("type", name, [*self.by_name, *self._spec.classes])
        return self.by_name[name]

    def members(self, class_name: str) -> list[Type]:
        return [kind for kind in self.by_name.values() if class_name in kind.entry.classes]

    def signature(self, text: str) -> Signature:
        """Parses `RESULT(TYPE name, TYPE *name)`, in which the names are optional."""
        if text not in self._signatures:
            self._signatures[text] = self._parse(text)
        return self._signatures[text]

    def _parse(self, text: str) -> Signature:
        malformed = EntryError(f"signature {text!r} is not RESULT(TYPE name, TYPE *name)", "sig")
        if not (whole := _SIGNATURE.fullmatch(text)):
            raise malformed
        parameters = []
        for part in whole[3].split(",") if whole[3].strip() else ():
            if not (match := _PARAMETER.fullmatch(part.strip())):
                raise malformed
            name = check_identifier(match[4]) if match[4] else ""
            if self[match[2]].is_void and not match[3]:
                raise EntryError("no parameter is void; write RESULT() for none", "sig")
            parameters.append(Parameter(self[match[2]], bool(match[3]), name, bool(match[1])))
        return Signature(self[whole[1]], tuple(parameters), bool(whole[2]))

    def _define_vectors(self, lane: Type) -> None:
        """Structs of one to four lanes. Those that fit in a register have it as `storage`."""
        if not lane.entry.c or lane.is_void:
            raise EntryError("only a built-in C type has vectors", "vector")
        lane_width = self[lane.fixed()].attributes.get("width")
        if not isinstance(lane_width, int):
            raise EntryError("a type with vectors needs a number as its 'width'", "vector")
        for count in range(1, 5):
            name = f"{lane.entry.vector}{count}"
            if name in self.by_name:
                raise EntryError(f"its vector {name} is already a type", "vector")
            width = 0 if lane.entry.same_as_when else int(lane_width) * count
            attributes: dict[str, str | int] = {"lane": lane.name, "count": count}
            attributes |= {"width": width} if width else {}
            word = self.by_name.get(f"u{width}")
            entry = TypeEntry(
                origin=lane.entry.origin,
                classes=[_WHOLE_VECTORS] * (count in (2, 4) and 0 < width <= 128),
                lane=lane.name,
                compat=[name],
                storage=word.name if word else None,
                ptx_register=word.entry.ptx_register if word else None,
            )
            self.by_name[name] = Type(name, entry, attributes, Layout(width or None), lane, count)

    def _define(self, name: str, entry: TypeEntry, problems: Problems) -> Type:
        spec = self._spec
        for key in entry.attributes:
            if key not in spec.attribute:
                with problems.at(entry.origin):
                    raise self._unknown_key(name, key)
        attributes: dict[str, str | int] = {}
        for class_name in entry.classes:
            if class_name not in spec.classes:
                raise UnknownNameError("class", class_name, spec.classes)
            attributes |= spec.classes[class_name].defaults
        self._check_structure(name, entry)
        given = {"ptx_register": entry.ptx_register, "vector": entry.vector}
        given["lane"] = entry.lane or entry.packs
        attributes |= {key: value for key, value in given.items() if value}
        attributes |= entry.attributes
        layout = layouts.derive(entry, attributes, self._implied_layouts(entry))
        lane, same = self.by_name.get(entry.lane or ""), self._by_c_name.get(entry.c or "")
        alias_of = same if same and same.entry.c else None
        families = (spec.classes[each].family for each in entry.classes)
        family = next((each for each in families if each in spec.family), None)
        kind = Type(name, entry, attributes, layout, lane, 2 if lane else 0, alias_of, family)
        if c_name := entry.c or entry.native:
            self._by_c_name.setdefault(c_name, kind)
        return kind

    def _unknown_key(self, name: str, key: str) -> EntryError:
        is_row = name in self._spec.floats
        known = [*keys_of(FloatEntry if is_row else TypeEntry), *self._spec.attribute]
        error = UnknownNameError("key", key, known)
        stop = "." * (not str(error).endswith("?"))
        return EntryError(f"{error}{stop} {POSSIBLE}", key) if is_row else error

    def _implied_layouts(self, entry: TypeEntry) -> dict[str, Layout]:
        """What each field says of the layout, by way of the types defined so far."""
        implied = {}
        if entry.storage:
            implied["storage"] = Layout(self[entry.storage].layout.width)
        for key, part in {"lane": entry.lane, "halves": entry.halves}.items():
            if part and (width := self[part].layout.width):
                implied[key] = Layout(2 * width)
        if entry.same_as in self.by_name and not (entry.same_as_when or entry.typedef_of):
            implied["same_as"] = self[str(entry.same_as)].layout
        for key, c_name in {"c": entry.c, "native": entry.native}.items():
            if c_name in self._by_c_name:
                implied[key] = self._by_c_name[str(c_name)].layout
        return implied

    def _check_layouts(self, problems: Problems) -> None:
        """Drops a faulty type, so that no family is blamed for what it makes of it."""
        known = {name: kind.layout for name, kind in self.by_name.items()}
        for name, kind in list(self.by_name.items()):
            del self.by_name[name]
            with problems.at(kind.entry.origin, defines=name):
                if kind.lane and kind.lane.name not in self.by_name:
                    raise UnknownNameError("type", kind.lane.name, self.by_name)
                layouts.check(name, kind.attributes, known, self._spec)
                self.by_name[name] = kind

    def _check_structure(self, name: str, entry: TypeEntry) -> None:
        spec = self._spec
        if name in spec.classes or name in spec.sets:
            raise EntryError("a class or a set has the same name")
        if sum(map(bool, (entry.c, entry.storage, entry.values, entry.halves))) != 1:
            raise EntryError("needs exactly one of 'c', 'storage', 'halves' and 'values'")
        if (entry.lane or entry.native) and not entry.storage:
            raise EntryError("'lane' and 'native' need 'storage'")
        if (entry.same_as and not entry.c) or (entry.same_as_when and not entry.same_as):
            raise EntryError("a spelling needs both 'c' and 'same_as'")
        for feature in (*entry.when, *entry.native_when, *entry.same_as_when):
            if feature not in spec.feature:
                raise UnknownNameError("feature", feature, spec.feature)
        scalars = [entry.storage, entry.halves, entry.promotes_to, *entry.same_as_when.values()]
        if entry.same_as in spec.types and not spec.types[entry.same_as].halves:
            scalars.append(entry.same_as)
        for other in filter(
            None, [*scalars, entry.same_as, entry.lane, entry.packs, *entry.typedef_of]
        ):
            if other not in spec.types:
                raise UnknownNameError("type", other, spec.types)
            if other in scalars and (not spec.types[other].c or spec.types[other].same_as):
                raise EntryError(f"{other!r} is not a fixed-width built-in type", other)
        if entry.storage and not {"signed", "unsigned"}.isdisjoint(entry.classes):
            raise EntryError(f"a struct cannot be one of C's integers. {POSSIBLE}", "in")
        if entry.storage and self[entry.storage].is_void:
            raise EntryError("'storage' cannot be void", "storage")
        if entry.lane and (spec.types[entry.lane].lane or not self[entry.lane].is_struct):
            raise EntryError(f"lane {entry.lane!r} is not a struct of bits. {POSSIBLE}", "lane")
        if entry.lane and entry.compat and not self[entry.lane].compat_name:
            raise EntryError(f"has a class in compat.h, so {entry.lane!r} needs one too", "compat")

    def _check_compat_names(self, problems: Problems) -> None:
        owners: dict[str, Type] = {}
        for kind in self.by_name.values():
            with problems.at(kind.entry.origin):
                for name in map(check_identifier, kind.entry.compat if kind.is_struct else ()):
                    if name in owners:
                        raise EntryError(f"{name!r} already names {owners[name].name}", name)
                    owners[name] = kind
