"""The functions and macros that overloads become."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..c import ctext, declare
from ..c.declare import Spelling, in_c
from ..model.functions import Generic, Op, Overload
from ..model.library import Library
from ..model.typesys import Parameter, Type
from ..model.weakness import is_deduced
from .config import only_if, with_macro
from .presence import refusals_of
from .render import commented
from .yielding import Yielding

Definition = tuple[str, list[str]]
_STRONG = Yielding()


def by_name(group: Iterable[Overload]) -> dict[str, list[Overload]]:
    """The overloads of each function. Operators are left out."""
    named = defaultdict(list)
    for overload in group:
        if overload.name.isidentifier():
            named[overload.name].append(overload)
    return named


def _given(value: str | Op) -> str:
    return value if isinstance(value, str) else f"{value.symbol}()"


def _statements(
    overload: Overload, op: Op, library: Library, spell: Spelling, is_weak: bool
) -> list[str]:
    signature = overload.signature

    def is_foreign(kind: Type) -> bool:
        """A vector may be a vendor's, which knows nothing of ours."""
        return kind.is_vector and spell is not in_c

    def reinterpreted(expression: str, name: str, own: Type) -> str:
        if is_foreign(own):
            return f"DVM_VECTOR_CAST({name}, {expression})"
        return declare.bit_cast(name, expression)

    def argument(given: Parameter, wanted: Type) -> str:
        if is_weak and (given.pointer or given.type.is_struct):
            given = replace(given, name=f"({declare.type_of(given, spell)}){given.name}")
        if given.pointer:
            return declare.pointer_argument(given, wanted, spell)
        value = given.name
        # This parses faster than a class's own conversion, but would hide a pair's lanes from LLVM.
        if is_foreign(given.type) or (
            given.type.is_struct and not given.type.lane and spell is not in_c
        ):
            value = reinterpreted(value, given.type.c_name, given.type)
        return declare.converted(value, given.type, wanted, library.converters)

    def result(call: str) -> str:
        kind, returned = signature.result, op.signature.result
        value = declare.converted(call, returned, kind, library.converters)
        if kind.is_struct and not (spell is in_c or signature.returns_pointer):
            return reinterpreted(value, spell(kind), kind)  # a class has many constructors to weigh
        return value

    arguments = {name: _given(value) for name, value in overload.fixed.items()}
    arguments |= {to.name: argument(given, to.type) for given, to in overload.passed_to(op)}
    in_order = [arguments[parameter.name] for parameter in op.signature.parameters]
    return declare.return_call(signature, op.symbol, in_order, result)


def _converting(overload: Overload, library: Library, spell: Spelling, is_weak: bool) -> list[str]:
    """Statements that convert the arguments and call the op that fits the data model."""
    ways = [([overload.variant[0]], overload.variant[1])] if overload.variant else []
    return ctext.conditional(
        [
            (ctext.all_features([*under, *needs]), _statements(way, op, library, spell, is_weak))
            for under, way in [*ways, ([], overload)]
            for needs, op in way.ops
        ]
    )


def _cpp_head(
    overload: Overload, spell: Spelling, yielding: Yielding
) -> tuple[list[str], list[str]]:
    """What goes before it, such as a template's head, and its parameters."""
    before, deduced, constraints, parameters = [], [], [], []
    for parameter in overload.signature.parameters:
        name, kind = parameter.name, declare.type_of(parameter, spell)
        test = "DVM_PROMOTES_TO" * (bool(yielding.modest) and name in yielding.contested)
        if is_deduced(overload, parameter):
            test = "DVM_SIZED_AS" if name in overload.entry.by_size else "DVM_EXACTLY"
        if test:
            deduced.append(f"class {name.capitalize()}_")
            constraints.append(f"{test}({name.capitalize()}_, {kind})")
            kind = f"{name.capitalize()}_"
        elif yielding.weak and name in yielding.contested:
            before.append(f"DVM_RIVAL({kind}, dvm_impl_rivals_{overload.name}_{name})")
            kind = f"DVM_WEAK_IN_{yielding.weak}({kind}, dvm_impl_rivals_{overload.name}_{name})"
        elif yielding.weak:
            kind = f"DVM_WEAK_IN_{yielding.weak}({kind})"
        default = f" = {_given(overload.defaults[name])}" if name in overload.defaults else ""
        parameters.append(declare.named(kind, name) + default)
    if yielding.modest:
        constraints.append("DVM_NOTHING_MORE(None_)")
        deduced.append("class... None_")
        parameters.append("None_...")
    before += [f"template <{', '.join(deduced + constraints)}>"] * bool(deduced)
    return before, parameters or ["void"]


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
    if not overload.entry.libc and len(deduced) == 1:
        # It loses a tie with a program's own template, and leaves a float to the overload for it.
        head.insert(1, "class... None_")
        head += [f"DVM_IS_NO_FLOAT({kind})" for kind in deduced.values()]
        head.append("DVM_NOTHING_MORE(None_)")
        parameters.append("None_...")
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
    return found + refusals_of(overload.name, overload.needed, library)


def define(
    overload: Overload,
    name: str,
    library: Library,
    *,
    prefix: str = "DVM_INLINE",
    spell: Spelling = in_c,
    in_cpp: bool = False,
    yielding: Yielding = _STRONG,
    through: str | None = None,
) -> list[str]:
    """The overload as a function called `name`, which calls `through` or else its op."""
    signature = overload.signature

    def function(form: Yielding) -> list[str]:
        before: list[str] = []
        parameters = declare.parameters(signature, spell)
        if in_cpp:
            before, parameters = _cpp_head(overload, spell, form)
        if through:
            inside = declare.return_call(signature, through, [p.name for p in signature.parameters])
        else:
            inside = _converting(overload, library, spell, bool(form.weak))
        start = f"{prefix} {declare.result_and_name(signature, name, spell)}"
        return [*before, *ctext.call(start, parameters, " {"), *inside, "}"]

    branches = [
        (condition, declare.refused(name, signature, message, spell))
        for condition, message in _refusals(overload, library)
    ]
    if yielding.modest:
        condition = "" if yielding.modest == "ALL" else f"DVM_SOURCE_IS_{yielding.modest}"
        branches.append((condition, function(replace(yielding, weak=""))))
    if yielding.modest != "ALL":
        branches.append(("", function(replace(yielding, modest=""))))
    return ctext.conditional([(ctext.all_features(overload.needs), ctext.conditional(branches))])


def wrappers(generic: Generic, some: Iterable[Overload], library: Library) -> list[Definition]:
    return [(o.doc, define(o, generic.wrappers[o], library)) for o in some if o in generic.wrappers]


def cpp_overloads(generic: Generic, some: Sequence[Overload], library: Library) -> str:
    # A type's header may follow launch.h, which makes macros of some of these names.
    name = f"({generic.name})" if any(map(generic.waits_for, some)) else generic.name
    found = [
        (o.doc, define(o, name, library, in_cpp=True, through=generic.function(o))) for o in some
    ]
    return "\n\n".join(commented(found))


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
        choice = only_if(overload.needs, f"{label(kinds)}: {generic.function(overload)},")
        group = generic.waits_for(overload)
        lines.append(f"      {with_macro(group)}({choice})" if group else f"      {choice}")
    return [line + " \\" for line in lines] + [f"      default: DVM_NO_OVERLOAD)({names})"]
