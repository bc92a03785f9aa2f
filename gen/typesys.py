"""Types and signatures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from .ctext import check_identifier
from .model import SpecFile, TypeEntry
from .problems import EntryError, Problems, UnknownNameError
from .schema import keys_of


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    entry: TypeEntry
    attributes: Mapping[str, str | int]

    @cached_property
    def c_name(self) -> str:
        """The type in the C API."""
        return self.entry.c if self.entry.same_as and self.entry.c else f"dvm_{self.name}"

    @cached_property
    def compat_name(self) -> str | None:
        """The type in compat.h; None for a struct that has no class there."""
        if self.is_struct or self.entry.compat:
            return next(iter(self.entry.compat), None)
        return self.entry.c if self.entry.c and not self.entry.typedef_of else self.c_name

    @property
    def is_struct(self) -> bool:
        return self.entry.storage is not None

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


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Parameter, ...]

    @cached_property
    def types(self) -> tuple[Type, ...]:
        return (self.result, *(parameter.type for parameter in self.parameters))

    @cached_property
    def shape(self) -> tuple[tuple[Type, bool], ...]:
        """What overloading sees."""
        return tuple((parameter.type, parameter.pointer) for parameter in self.parameters)

    def __str__(self) -> str:
        return ", ".join(kind.name + "*" * pointer for kind, pointer in self.shape)


_SIGNATURE = re.compile(r"\s*(\w+)\s*\((.*)\)\s*", re.ASCII | re.DOTALL)
_PARAMETER = re.compile(r"(\w+)\s*(\*?)\s*(\w*)", re.ASCII)


class Types:
    """Every type by name, each after those that it is made of."""

    def __init__(self, spec: SpecFile, problems: Problems) -> None:
        self._spec = spec
        self._signatures: dict[str, Signature] = {}
        self.by_name: dict[str, Type] = {}
        # Scalars first, then the structs that hold them, then pairs of those.
        by_depth = sorted(spec.types.items(), key=lambda t: bool(t[1].storage) + bool(t[1].lane))
        for name, entry in by_depth:
            with problems.at(entry.origin, defines=name):
                self.by_name[name] = self._define(name, entry, problems)
        self._check_compat_names(problems)

    def __getitem__(self, name: str) -> Type:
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
        for part in whole[2].split(",") if whole[2].strip() else ():
            if not (match := _PARAMETER.fullmatch(part.strip())):
                raise malformed
            name = check_identifier(match[3]) if match[3] else ""
            parameters.append(Parameter(self[match[1]], bool(match[2]), name))
        return Signature(self[whole[1]], tuple(parameters))

    def _define(self, name: str, entry: TypeEntry, problems: Problems) -> Type:
        spec = self._spec
        for key in entry.attributes:
            if key not in spec.attribute:
                with problems.at(entry.origin):
                    raise UnknownNameError("key", key, [*keys_of(TypeEntry), *spec.attribute])
        attributes: dict[str, str | int] = {}
        for class_name in entry.classes:
            if class_name not in spec.classes:
                raise UnknownNameError("class", class_name, spec.classes)
            attributes |= spec.classes[class_name].defaults
        self._check_structure(name, entry)
        given = {"lane": entry.lane, "ptx_register": entry.ptx_register}
        attributes |= {key: value for key, value in given.items() if value}
        return Type(name, entry, attributes | entry.attributes)

    def _check_structure(self, name: str, entry: TypeEntry) -> None:
        spec = self._spec
        if name in spec.classes or name in spec.sets:
            raise EntryError("a class or a set has the same name")
        if [bool(entry.c), bool(entry.storage), bool(entry.values)].count(True) != 1:
            raise EntryError("needs exactly one of 'c', 'storage' and 'values'")
        if (entry.lane or entry.native) and not entry.storage:
            raise EntryError("'lane' and 'native' need 'storage'")
        if (entry.same_as and not entry.c) or (entry.same_as_when and not entry.same_as):
            raise EntryError("a spelling needs both 'c' and 'same_as'")
        for feature in (*entry.when, *entry.native_when, *entry.same_as_when):
            if feature not in spec.feature:
                raise UnknownNameError("feature", feature, spec.feature)
        scalars = [entry.storage, entry.same_as, entry.promotes_to, *entry.same_as_when.values()]
        for other in filter(None, [*scalars, entry.lane, *entry.typedef_of]):
            if other not in spec.types:
                raise UnknownNameError("type", other, spec.types)
            if other in scalars and (not spec.types[other].c or spec.types[other].same_as):
                raise EntryError(f"{other!r} is not a fixed-width built-in type", other)
        if entry.lane and (spec.types[entry.lane].lane or not self[entry.lane].is_struct):
            raise EntryError(f"lane {entry.lane!r} is not a struct of bits", "lane")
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
