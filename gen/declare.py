"""Spells signatures, arguments and calls in C and C++."""

from collections.abc import Callable, Mapping, Sequence

from . import ctext
from .functions import Op
from .problems import EntryError
from .typesys import Parameter, Signature, Type

Spelling = Callable[[Type], str]
Converters = Mapping[tuple[Type, Type], Op]


def in_c(kind: Type) -> str:
    return kind.c_name


def in_compat(kind: Type) -> str:
    return kind.compat_name or kind.c_name


def pointer_to(name: str) -> str:
    return f"DVM_GENERIC {name} *"


def parameters(signature: Signature, spell: Spelling = in_c) -> list[str]:
    return [
        pointer_to(spell(p.type)) + p.name if p.pointer else f"{spell(p.type)} {p.name}"
        for p in signature.parameters
    ] or ["void"]


def head(
    prefix: str, name: str, signature: Signature, tail: str, spell: Spelling = in_c
) -> list[str]:
    """The lines of a prototype, or those that open a definition."""
    return ctext.call(
        f"{prefix} {spell(signature.result)} {name}", parameters(signature, spell), tail
    )


def refused(name: str, signature: Signature, message: str, spell: Spelling = in_c) -> list[str]:
    """A declaration that makes every call a compile error."""
    witness = signature.parameters[0].name if signature.parameters else "0"
    return [
        *head("DVM_REFUSED", name, signature, "", spell),
        f"    DVM_BECAUSE({witness}, {ctext.string(message)});",
    ]


def bit_cast(name: str, expression: str) -> str:
    return f"DVM_BIT_CAST({name}, {expression})"


def check_arity(given: Sequence[Parameter], callee: Op, extra: int = 0) -> None:
    wanted = callee.signature.parameters
    if len(given) + extra != len(wanted) or any(
        a.pointer != b.pointer for a, b in zip(given, wanted, strict=False)
    ):
        raise EntryError(f"the parameters do not fit {callee.symbol}({callee.signature})")


class Conversions:
    """Converts values: by a cast among built-in types, and by the spec's ops for structs."""

    def __init__(self, converters: Converters) -> None:
        self._converters = converters
        self.used: list[Op] = []

    def value(self, expression: str, source: Type, result: Type) -> str:
        if source is result:
            return expression
        if not (source.is_struct or result.is_struct):
            return f"({result.c_name}){expression}"
        if (source, result) not in self._converters:
            raise EntryError(f"no op converts {source.name} to {result.name}")
        self.used.append(self._converters[source, result])
        return f"{self.used[-1].symbol}({expression})"


def pointer_argument(given: Parameter, wanted: Type, spell: Spelling = in_c) -> str:
    same = given.type is wanted and not (wanted.is_struct and spell is in_compat)
    return given.name if same else f"({pointer_to(wanted.c_name)}){given.name}"


def return_call(wrap: Callable[[str], str], name: str, arguments: Sequence[str]) -> list[str]:
    """`return name(arguments);`, with `wrap` applied to the call."""
    before, after = wrap("\0").split("\0")
    return ctext.call(f"return {before}{name}", arguments, f"{after};", indent="  ")
