"""The functions and macros that overloads become."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..c import ctext, declare
from ..c.declare import Spelling, in_c
from ..model.functions import Generic, Op, Overload
from ..model.library import Library
from ..model.typesys import Parameter, Type
from .config import only_if
from .folding import folded
from .presence import refused_on
from .render import commented

Definition = tuple[str, list[str]]


def by_name(group: Iterable[Overload]) -> dict[str, list[Overload]]:
    """The overloads of each function. Operators are left out."""
    named = defaultdict(list)
    for overload in group:
        if overload.name.isidentifier():
            named[overload.name].append(overload)
    return named


def _given(value: str | Op) -> str:
    return value if isinstance(value, str) else f"{value.symbol}()"


def _statements(overload: Overload, op: Op, library: Library, spell: Spelling) -> list[str]:
    signature = overload.signature

    def is_foreign(kind: Type) -> bool:
        """A vector may be a vendor's, which knows nothing of ours."""
        return kind.is_vector and spell is not in_c

    def reinterpreted(expression: str, name: str, own: Type) -> str:
        if is_foreign(own):
            return f"DVM_VECTOR_CAST({name}, {expression})"
        return declare.bit_cast(name, expression)

    def argument(given: Parameter, wanted: Type) -> str:
        if given.pointer:
            return declare.pointer_argument(given, wanted, spell)
        if overload.as_bits and given.type is not wanted:
            return reinterpreted(given.name, wanted.c_name, given.type)
        value = given.name
        # This parses faster than a class's own conversion, but would hide a pair's lanes from LLVM.
        if is_foreign(given.type) or (
            given.type.is_struct and not given.type.lane and spell is not in_c
        ):
            value = reinterpreted(value, given.type.c_name, given.type)
        return declare.converted(value, given.type, wanted, library.converters)

    def result(call: str) -> str:
        kind, returned = signature.result, op.signature.result
        if overload.as_bits and kind is not returned:
            return reinterpreted(call, spell(kind), kind)
        value = declare.converted(call, returned, kind, library.converters)
        if kind.is_struct and not (spell is in_c or signature.returns_pointer):
            return reinterpreted(value, spell(kind), kind)  # a class has many constructors to weigh
        return value

    arguments = {name: _given(value) for name, value in overload.fixed.items()}
    arguments |= {to.name: argument(given, to.type) for given, to in overload.passed_to(op)}
    in_order = [arguments[parameter.name] for parameter in op.signature.parameters]
    return declare.return_call(signature, op.symbol, in_order, result)


def _converting(overload: Overload, library: Library, spell: Spelling) -> list[str]:
    """Statements that convert the arguments and call the op that fits the data model."""
    ways = [([overload.variant[0]], overload.variant[1])] if overload.variant else []
    return ctext.conditional(
        [
            (ctext.all_features([*under, *needs]), _statements(way, op, library, spell))
            for under, way in [*ways, ([], overload)]
            for needs, op in way.ops
        ]
    )


def _cpp_head(overload: Overload, spell: Spelling, yields: bool) -> tuple[list[str], list[str]]:
    """A template head, if the overload is choosy about an argument, and the parameters."""
    entry = overload.entry
    deduced, constraints, parameters = [], [], []
    for parameter in overload.signature.parameters:
        name, kind = parameter.name, declare.type_of(parameter, spell)
        is_exact = entry.exact if isinstance(entry.exact, bool) else name in entry.exact
        if is_exact or (name in entry.by_size and parameter.type.attributes.get("width") == 64):
            test = "DVM_EXACTLY" if is_exact else "DVM_SIZED_AS"
            deduced.append(f"class {name.capitalize()}_")
            constraints.append(f"{test}({name.capitalize()}_, {kind})")
            kind = f"{name.capitalize()}_"
        elif yields:
            kind = f"DVM_YIELDING({kind})"
        default = f" = {_given(overload.defaults[name])}" if name in overload.defaults else ""
        parameters.append(declare.named(kind, name) + default)
    template = [f"template <{', '.join(deduced + constraints)}>"] if deduced else []
    return template, parameters or ["void"]


def promoting(overload: Overload, prefix: str, spell: Spelling) -> list[str]:
    """A template that converts any arithmetic arguments to the overload's widest type."""
    signature = overload.signature
    values = [p for p in signature.parameters if not p.pointer]
    widest = max((p.type for p in values), key=lambda kind: int(kind.attributes.get("width", 0)))
    deduced = {p.name: f"{p.name.capitalize()}_" for p in values if p.type is widest}
    head = [f"class {kind}" for kind in deduced.values()]
    head += [f"DVM_PROMOTES({kind})" for kind in deduced.values()]
    parameters = [
        declare.named(deduced.get(p.name) or declare.type_of(p, spell), p.name)
        for p in signature.parameters
    ]
    arguments = [
        f"({spell(widest)}){p.name}" if p.name in deduced else p.name for p in signature.parameters
    ]
    start = f"{prefix} {declare.result_and_name(signature, overload.name, spell)}"
    return [
        f"template <{', '.join(head)}>",
        *ctext.call(start, parameters, " {"),
        *declare.return_call(signature, overload.name, arguments),
        "}",
    ]


def _refusals(overload: Overload, library: Library) -> list[tuple[str, str]]:
    """(condition, message) for each place where a call is an error."""
    found = [
        (ctext.feature_macro(tag), f"{overload.name}: {why}") for tag, why in overload.refusals
    ]
    refused = [op.name for op in overload.needed if op.name in library.refused]
    for target, choices in library.choices.items() if refused else ():
        reasons = (choices[name].refusal for name in refused)
        if (reason := next((r for r in reasons if r is not None), None)) is not None:
            found.append(
                (
                    refused_on(target, library),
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
    yields: bool = False,
    through: str | None = None,
) -> list[str]:
    """The overload as a function called `name`, which calls `through` or else its op."""
    signature = overload.signature
    template: list[str] = []
    parameters = declare.parameters(signature, spell)
    if in_cpp:
        template, parameters = _cpp_head(overload, spell, yields)
    if through:
        inside = declare.return_call(signature, through, [p.name for p in signature.parameters])
    else:
        inside = _converting(overload, library, spell)
    head = ctext.call(
        f"{prefix} {declare.result_and_name(signature, name, spell)}", parameters, " {"
    )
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


def cpp_overloads(generic: Generic, library: Library) -> str:
    def plain(some: Sequence[Overload]) -> str:
        found = [
            (o.doc, define(o, generic.name, library, in_cpp=True, through=generic.function(o)))
            for o in some
        ]
        return "\n\n".join(commented(found))

    return folded(generic.overloads, "DVM_INLINE", in_c, library, plain)


def c_macros(generics: Iterable[Generic]) -> list[Definition]:
    return [(g.overloads[0].doc, _macro(g)) for g in generics if g.chosen_by]


def _macro(generic: Generic) -> list[str]:
    parameters = generic.overloads[0].signature.parameters
    names = ", ".join(parameter.name for parameter in parameters)
    choosing = [parameters[place] for place in generic.chosen_by]
    keys = [f"*({p.name})" if p.pointer else f"({p.name})" for p in choosing]

    def label(kinds: list[Type]) -> str:
        if len(kinds) == 1:
            return kinds[0].c_name
        return f"DVM_TYPES({', '.join(kind.name.upper() for kind in kinds)})"

    key = keys[0] if len(keys) == 1 else f"DVM_TYPES_OF({keys[0]}, {keys[1]})"
    lines = [f"#define {generic.name}({names})", f"  __extension__ _Generic({key},"]
    for overload in generic.overloads:
        kinds = [overload.signature.parameters[place].type for place in generic.chosen_by]
        lines.append(
            "      " + only_if(overload.needs, f"{label(kinds)}: {generic.function(overload)},")
        )
    return [line + " \\" for line in lines] + [f"      default: DVM_NO_OVERLOAD)({names})"]
