"""The C file behind each drop-in library."""

from collections import Counter

from ..c import ctext, declare
from ..c.hex_floats import without_hex_floats
from ..model.functions import Op
from ..model.library import DropIn, DropIns, Export
from ..model.typesys import Parameter, Type
from .render import commented, render

# An op that is made of this many others is worth compiling only once.
_LARGE = 12


def dropin_source(dropins: DropIns, file: DropIn) -> str:
    """It defines every op that the exports reach, and so includes no family's header."""
    library, target = dropins.library, file.entry.target
    flushes = [op for e in file.exports for op in (e.flush_arguments, e.flush_results) if op]
    tests = [op for op in dropins.controls.values() if not library.choices[target][op.name].refusal]
    roots = dict.fromkeys(op.name for op in (*tests, *flushes, *(e.op for e in file.exports)))
    ops = [library.ops[name] for name in library.closure(roots, [target])]
    shared = _shared(dropins, file, [op for op in ops if op.name in dropins.own])
    families = sorted({op.family for op in ops})
    kinds = {kind: None for e in file.exports for kind in e.op.signature.types if kind.is_struct}
    text = render(
        "dropin.c",
        file=file.entry,
        typedefs=map(_typedef, kinds),
        preludes=[
            file.text for each in families for file in library.preludes.get((each, target), [])
        ],
        ops=commented((op.doc, _definition(op, dropins, target, op.name in shared)) for op in ops),
        exports=["\n".join(_wrapper(export)) for export in file.exports],
    )
    return without_hex_floats(text)


def _shared(dropins: DropIns, file: DropIn, own: list[Op]) -> set[str]:
    """The large ops that the file calls from several places."""
    choices = dropins.library.choices[file.entry.target]
    calls = Counter(export.op.name for export in file.exports)
    for op in own:
        winner = choices[op.name].winner(file.machine)
        calls.update(winner.calls * (2 if winner.kind == "lanes" else 1))

    def is_large(name: str) -> bool:
        reached, pending = {name}, [name]
        while pending and len(reached) < _LARGE:
            callees = set(choices[pending.pop()].winner(file.machine).calls) - reached
            reached |= callees
            pending += sorted(callees)
        return len(reached) >= _LARGE

    ops = dropins.library.ops
    return {name for name, n in calls.items() if n > 1 and ops[name].inline and is_large(name)}


def _definition(op: Op, dropins: DropIns, target: str, is_shared: bool) -> list[str]:
    prefix = "DVM_SHARED" if is_shared else op.internal_prefix
    lines = declare.head(prefix, op.symbol, op.signature, " {")
    compiled = []
    for needs, found in dropins.library.choices[target][op.name].branches:
        tests = [f"{dropins.controls[tag].symbol}()" for tag in needs if tag in dropins.controls]
        features = ctext.all_features(tag for tag in needs if tag not in dropins.controls)
        if tests:
            inside = [*found.lines, *["  return;"] * op.signature.returns_nothing]
            branch = [f"  if ({' && '.join(tests)}) {{", *(f"  {line}" for line in inside), "  }"]
            lines += ctext.conditional([(features, branch)])
        else:
            compiled.append((features, found.lines))
    return [*lines, *ctext.conditional(compiled), "}"]


def _passed(kind: Type) -> str:
    """Where the C API has a struct, the other libraries have the compiler's own type."""
    return f"dvm_passed_{kind.name}" if kind.is_struct else kind.c_name


def _typedef(kind: Type) -> str:
    lanes = f" __attribute__((ext_vector_type({kind.count})))" * bool(kind.lane)
    return f"typedef {kind.scalar.entry.native or kind.scalar.c_name} {_passed(kind)}{lanes};"


def _wrapper(export: Export) -> list[str]:
    signature = export.op.signature

    def flushed(value: str, kind: Type, flush: Op | None) -> str:
        return f"{flush.symbol}({value})" if flush and flush.signature.result is kind else value

    def declared(p: Parameter) -> str:
        if p.pointer and export.private_pointers:
            return f"DVM_PRIVATE {_passed(p.type)} *{p.name}"
        return declare.named(declare.type_of(p, _passed), p.name)

    def argument(p: Parameter) -> str:
        if p.pointer:
            return f"({declare.type_of(p)}){p.name}"
        if p.type.is_struct:
            return declare.bit_cast(p.type.c_name, p.name)
        return flushed(p.name, p.type, export.flush_arguments)

    prefix = "DVM_EXPORT" + " __attribute__((overloadable))" * export.overloaded
    start = f"{prefix} {declare.result_and_name(signature, export.name, _passed)}"
    lines = ctext.call(start, [*map(declared, signature.parameters)] or ["void"], " {")
    call = export.op.symbol
    if not signature.returns_nothing:
        call = f"{declare.result_and_name(signature, 'result')} = {call}"
    lines += ctext.call(call, [*map(argument, signature.parameters)], ";", indent="  ")
    for p in signature.parameters:
        stored = flushed(f"*{p.name}", p.type, export.flush_results)
        lines += [f"  *{p.name} = {stored};"] * (p.pointer and not p.const and stored[0] != "*")
    if signature.result.is_struct:
        lines.append(f"  return {declare.bit_cast(_passed(signature.result), 'result')};")
    elif not signature.returns_nothing:
        lines.append(f"  return {flushed('result', signature.result, export.flush_results)};")
    lines.append("}")
    needs = {tag: None for kind in signature.types for tag in kind.scalar.entry.native_when}
    return ctext.conditional([(ctext.all_features(needs), lines)])
