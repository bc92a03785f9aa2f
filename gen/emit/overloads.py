"""The functions and macros that overloads become."""

from collections.abc import Iterable

from .. import ctext, declare
from ..declare import Spelling, in_c
from ..dispatch import Generic
from ..functions import Op, Overload
from ..library import Library
from ..typesys import Type
from .config import only_if

Definition = tuple[str, list[str]]


def _statements(overload: Overload, op: Op, library: Library, spell: Spelling) -> list[str]:
    signature = overload.signature
    conversions = declare.Conversions(library.converters)
    arguments = [
        declare.pointer_argument(given, wanted.type, spell)
        if given.pointer
        else conversions.value(given.name, given.type, wanted.type)
        for given, wanted in zip(signature.parameters, op.signature.parameters, strict=True)
    ]
    return declare.return_call(
        lambda call: conversions.value(call, op.signature.result, signature.result),
        op.symbol,
        arguments,
    )


def _converting(overload: Overload, library: Library, spell: Spelling) -> list[str]:
    """Statements that convert the arguments and call the op that fits the data model."""
    return ctext.conditional(
        [
            (ctext.all_features(needs), _statements(overload, op, library, spell))
            for needs, op in overload.ops
        ]
    )


def _exact_template(overload: Overload, spell: Spelling) -> tuple[list[str], list[str]]:
    """A template head that admits each argument only as it is, and the deduced parameters."""
    deduced = [f"{p.name.capitalize()}_" for p in overload.signature.parameters]
    wanted = [
        declare.pointer_to(spell(t)) if ptr else spell(t) for t, ptr in overload.signature.shape
    ]
    parts = [f"class {name}" for name in deduced]
    parts += [f"DVM_EXACTLY({name}, {kind})" for name, kind in zip(deduced, wanted, strict=True)]
    parameters = [
        f"{kind} {p.name}" for kind, p in zip(deduced, overload.signature.parameters, strict=True)
    ]
    return [f"template <{', '.join(parts)}>"], parameters


def _refusals(overload: Overload, library: Library) -> list[tuple[str, str]]:
    """(condition, message) for each place where a call is an error."""
    found = [
        (ctext.feature_macro(tag), f"{overload.name}: {why}") for tag, why in overload.refusals
    ]
    for target, choices in library.choices.items():
        reasons = (choices[op.name].refusal for op in library.ops_behind([overload]))
        if (reason := next((r for r in reasons if r is not None), None)) is not None:
            found.append(
                (
                    ctext.target_macro(target),
                    f"{overload.name} is unsupported on {target}: {reason}",
                )
            )
    return found


def define(
    overload: Overload,
    name: str,
    library: Library,
    *,
    prefix: str = "DVM_INLINE",
    spell: Spelling = in_c,
    in_cpp: bool = False,
    through: str | None = None,
) -> list[str]:
    """The overload as a function called `name`, which calls `through` or else its op."""
    signature = overload.signature
    template: list[str] = []
    parameters = declare.parameters(signature, spell)
    if in_cpp and overload.exact and signature.parameters:
        template, parameters = _exact_template(overload, spell)
    if through:
        inside = ctext.call(f"return {through}", [p.name for p in signature.parameters], ";", "  ")
    else:
        inside = _converting(overload, library, spell)
    head = ctext.call(f"{prefix} {spell(signature.result)} {name}", parameters, " {")
    branches = [
        (condition, declare.refused(name, signature, message, spell))
        for condition, message in _refusals(overload, library)
    ]
    lines = ctext.conditional([*branches, ("", [*template, *head, *inside, "}"])])
    return ctext.conditional([(ctext.all_features(overload.needs), lines)])


def wrappers(generics: Iterable[Generic], library: Library) -> list[Definition]:
    return [
        (overload.doc, define(overload, name, library))
        for generic in generics
        for overload, name in generic.wrappers.items()
    ]


def cpp_overloads(generics: Iterable[Generic], library: Library) -> list[Definition]:
    return [
        (overload.doc, define(overload, g.name, library, in_cpp=True, through=g.function(overload)))
        for g in generics
        if g.chosen_by
        for overload in g.overloads
    ]


def c_macros(generics: Iterable[Generic]) -> list[Definition]:
    return [(g.overloads[0].doc, _macro(g)) for g in generics if g.chosen_by]


def _macro(generic: Generic) -> list[str]:
    parameters = generic.overloads[0].signature.parameters
    names = ", ".join(parameter.name for parameter in parameters)
    keys = [f"*({p.name})" if p.pointer else f"({p.name})" for p in parameters[: generic.chosen_by]]

    def label(kinds: list[Type]) -> str:
        if len(kinds) == 1:
            return kinds[0].c_name
        return f"DVM_TYPES({', '.join(kind.name.upper() for kind in kinds)})"

    lines = [
        f"#define {generic.name}({names})",
        f"  _Generic({keys[0] if len(keys) == 1 else f'DVM_TYPES_OF({keys[0]}, {keys[1]})'},",
    ]
    for overload in generic.overloads:
        kinds = [kind for kind, _ in overload.signature.shape[: generic.chosen_by]]
        lines.append(
            "      " + only_if(overload.needs, f"{label(kinds)}: {generic.function(overload)},")
        )
    return [line + " \\" for line in lines] + [f"      default: DVM_NO_OVERLOAD)({names})"]
