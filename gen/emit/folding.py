"""Writes a long set of overloads on a pointer as templates too, which clang parses much faster."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..c import ctext, declare
from ..c.declare import Spelling
from ..model.functions import Op, Overload
from ..model.library import Library
from ..model.typesys import Type
from .config import only_if
from .render import render

# Fewer overloads than this cost less to parse than the templates do.
_WORTH_FOLDING = 7


class _Shape(NamedTuple):
    """An overload with T_ for the type of its cell. `arguments` are its op's."""

    result: str
    is_const: bool
    address: str
    others: tuple[tuple[str, str], ...]
    arguments: tuple[str, ...]


def folded(
    named: Sequence[Overload],
    prefix: str,
    spell: Spelling,
    library: Library,
    plain: Callable[[Sequence[Overload]], str],
) -> str:
    """The definitions of one function's overloads, of which `plain` writes any that stay apart."""
    by_shape = defaultdict(list)
    for overload in named:
        if shape := _shape(overload, spell, library):
            by_shape[shape].append(overload)
    shape, alike = max(by_shape.items(), key=lambda item: len(item[1]), default=(None, []))
    if not shape or len(alike) < _WORTH_FOLDING or all(overload.needs for overload in alike):
        return plain(named)
    templates = f"{ctext.comment(alike[0].doc)}\n{_templates(alike, shape, prefix, spell)}"
    both = ctext.conditional([("DVM_FOLDS_OVERLOADS", [templates]), ("", [plain(alike)])])
    rest = [overload for overload in named if overload not in alike]
    return "\n".join([*both, *[f"\n{plain(rest)}"] * bool(rest)])


def _cell(overload: Overload) -> Type:
    return overload.signature.parameters[0].type


def _can_fold(overload: Overload, library: Library) -> bool:
    """Whether it takes a pointer first, always exists, and only hands its bits to its op."""
    entry, signature = overload.entry, overload.signature
    pointers = [parameter.pointer for parameter in signature.parameters]
    return (
        pointers[:1] == [True]
        and not (any(pointers[1:]) or signature.returns_pointer or _cell(overload).is_void)
        and not (entry.exact or entry.by_size or entry.promotes or entry.libc)
        and not (overload.defaults or overload.refusals or overload.variant)
        and all(isinstance(value, str) for value in overload.fixed.values())
        and all(op.name not in library.refused for _, op in overload.ops)
        and (overload.as_bits or all(overload.has_types_of(*each) for each in overload.ops))
    )


def _shape(overload: Overload, spell: Spelling, library: Library) -> _Shape | None:
    if not _can_fold(overload, library):
        return None
    signature, cell = overload.signature, _cell(overload)
    address, *others = signature.parameters
    if signature.result is not cell and not signature.returns_nothing:
        return None

    def argument(name: str, kind: str) -> str:
        return f"dvm_folding::bits<{kind}>{{{name}}}"

    def arguments(op: Op) -> tuple[str, ...]:
        passed = {
            wanted.name: argument(given.name, "T_" if given.type is cell else spell(given.type))
            for given, wanted in overload.passed_to(op)
        }
        first = overload.passed_to(op)[0][1].name
        passed[first] = argument(address.name, f"{'const ' * address.const}T_ *")
        return tuple(
            passed.get(p.name) or str(overload.fixed[p.name]) for p in op.signature.parameters
        )

    if len(found := {arguments(op) for _, op in overload.ops}) > 1:
        return None
    return _Shape(
        "T_" if signature.result is cell else "void",
        address.const,
        address.name,
        tuple(("T_" if p.type is cell else spell(p.type), p.name) for p in others),
        found.pop(),
    )


def _templates(alike: Sequence[Overload], shape: _Shape, prefix: str, spell: Spelling) -> str:
    name, const = alike[0].name, "const " * shape.is_const
    returning = "return " * (shape.result == "T_")

    def head(address: str, *values: str) -> str:
        """`values` are the types of the first parameters that have the cell's. The rest convert."""
        kinds = chain(values, repeat("typename dvm_folding::is<T_>::type"))
        others = (f"{next(kinds) if kind == 'T_' else kind} {each}" for kind, each in shape.others)
        start = f"{prefix} {shape.result} {name}"
        return "\n".join(ctext.call(start, [address + shape.address, *others], " {"))

    def again(address: str) -> str:
        arguments = [address, *(each for _, each in shape.others)]
        return "\n".join(ctext.call(returning + name, arguments, ";", indent="  "))

    has_value = [kind for kind, _ in shape.others[:1]] == ["T_"]
    # One that may not exist cannot end a list.
    *others, last = sorted(alike, key=lambda overload: not overload.needs)
    closing = ctext.call("default: 0)", shape.arguments, ");" if returning else ";", " " * 6)
    return render(
        "folded",
        cells=f"dvm_cells_of_{name}_from_{_cell(alike[0]).name}",
        is_const=shape.is_const,
        has_value=has_value,
        types=[only_if(each.needs, f"{spell(_cell(each))},") for each in others],
        last_type=spell(_cell(last)),
        exact_head=head(f"{const}T_ *", *["T_"] * len(shape.others)),
        opening="return dvm_folding::reinterpret<T_>(" if returning else "",
        table=[line for overload in alike for line in _row(overload, spell)],
        closing="\n".join(closing),
        pointer_head=head(f"{const}Given_ *"),
        from_pointer=again(f"({const}T_ *){shape.address}"),
        object_head=head("const Given_ &", *["Value_"] * has_value),
        from_object=again(f"static_cast<{const}T_ *>(const_cast<Given_ &>({shape.address}))"),
    ).rstrip()


def _row(overload: Overload, spell: Spelling) -> list[str]:
    label = declare.named(spell(_cell(overload)), "*")
    branches = [
        (ctext.all_features(needs), [f"      {only_if(overload.needs, f'{label}: {op.symbol},')}"])
        for needs, op in overload.ops
    ]
    return ctext.conditional(branches)
