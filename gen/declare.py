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


def pointer_to(name: str, const: bool = False) -> str:
    return f"{'const ' * const}DVM_GENERIC {name} *"


def type_of(parameter: Parameter, spell: Spelling = in_c) -> str:
    name = spell(parameter.type)
    return pointer_to(name, parameter.const) if parameter.pointer else name


def named(type_name: str, name: str) -> str:
    return type_name + name if type_name.endswith("*") else f"{type_name} {name}"


def parameters(signature: Signature, spell: Spelling = in_c) -> list[str]:
    return [named(type_of(p, spell), p.name) for p in signature.parameters] or ["void"]


def result_and_name(signature: Signature, name: str, spell: Spelling = in_c) -> str:
    result = spell(signature.result)
    return named(pointer_to(result) if signature.returns_pointer else result, name)


def head(
    prefix: str, name: str, signature: Signature, tail: str, spell: Spelling = in_c
) -> list[str]:
    """The lines of a prototype, or those that open a definition."""
    start = f"{prefix} {result_and_name(signature, name, spell)}"
    return ctext.call(start, parameters(signature, spell), tail)


def refused(name: str, signature: Signature, message: str, spell: Spelling = in_c) -> list[str]:
    """A declaration that makes every call a compile error."""
    witness = signature.parameters[0].name if signature.parameters else "0"
    return [
        *head("DVM_REFUSED", name, signature, "", spell),
        f"    DVM_BECAUSE({witness}, {ctext.string(message)});",
    ]


def bit_cast(name: str, expression: str) -> str:
    return f"DVM_BIT_CAST({name}, {expression})"


def check_arity(given: Sequence[Parameter], wanted: Sequence[Parameter], callee: Op) -> None:
    if len(given) != len(wanted) or any(
        a.pointer != b.pointer or a.const > b.const for a, b in zip(given, wanted, strict=True)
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
        if source.is_void:
            raise EntryError(f"the op returns nothing, so no {result.name}")
        if result.is_void:
            return f"(void){expression}"
        if not any(kind.is_struct or kind.is_opaque for kind in (source, result)):
            return f"({result.c_name}){expression}"
        if (source, result) not in self._converters:
            raise EntryError(f"no op converts {source.name} to {result.name}")
        self.used.append(self._converters[source, result])
        return f"{self.used[-1].symbol}({expression})"


def pointer_argument(given: Parameter, wanted: Type, spell: Spelling = in_c) -> str:
    same = given.type is wanted and not (wanted.is_struct and spell is in_compat)
    return given.name if same else f"({pointer_to(wanted.c_name, given.const)}){given.name}"


def returning(signature: Signature) -> str:
    """How a function's last statement starts. C cannot return a void expression."""
    return "" if signature.returns_nothing else "return "


def return_call(
    caller: Signature, name: str, arguments: Sequence[str], wrap: Callable[[str], str] = str
) -> list[str]:
    """`return name(arguments);`, with `wrap` applied to the call."""
    before, after = wrap("\0").split("\0")
    return ctext.call(f"{returning(caller)}{before}{name}", arguments, f"{after};", indent="  ")
