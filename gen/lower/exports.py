"""Makes ops of the exports, in a library of their own that no header has."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..base.problems import EntryError, Origin, Problems, UnknownNameError
from ..model.axes import Axes, Scope
from ..model.entries import CompilerEntry, FeatureEntry, Lowering, OpEntry
from ..model.expansion import Declared, Expansion, Instances
from ..model.exports import ExportEntry, ExportFile, FileEntry
from ..model.functions import Api, Op
from ..model.identifiers import check_identifier
from ..model.library import Choices, DropIn, DropIns, Export, Library
from ..model.spec import Spec
from ..model.tags import Machine, Tags
from .choose import choose
from .ops import lower_ops

FAMILY = "dropin"
_INHERITED = "that of what it calls"
_FLUSHES = {
    "both": (True, True),
    "arguments": (True, False),
    "results": (False, True),
    "nothing": (False, False),
}


def lower_exports(
    spec: Spec, expansion: Expansion, library: Library, problems: Problems
) -> DropIns | None:
    """None where the spec lacks a family that some library needs."""
    needed = {
        name for file in spec.exports for each in file.library.values() for name in each.needs
    }
    if not needed or not needed.issubset(library.families):
        return None
    controls = {name: entry for file in spec.exports for name, entry in file.control.items()}
    # No compiler defines this macro, so the table shows what holds with every control off.
    features = {
        n: FeatureEntry(target=c.target, any_of=["DVM_LINKED"]) for n, c in controls.items()
    }
    entries = replace(spec.entries, feature=spec.entries.feature | features, override=[])
    tags = Tags(entries, problems)

    own: dict[str, Op] = {}
    exports: list[Export] = []
    faulty: set[str] = set()
    alone = replace(spec, entries=entries, preludes={FAMILY: []})
    for file in spec.exports:
        axes = Axes(replace(entries, sets=entries.sets | file.sets), expansion.types)
        declared = replace(expansion.declared, ops=library.ops | own, by_entry=[])
        exports += _declare(file, declared, replace(expansion, axes=axes), problems)
        own |= {op.name: op for _, instances in declared.by_entry for op, _ in instances}
        faulty |= lower_ops(
            alone, replace(expansion, tags=tags, axes=axes, declared=declared), problems
        )
    reached = _reached(own, library.ops | own)
    targets = {entry.target: None for file in spec.exports for entry in file.file}
    choices: dict[str, Choices] = {t: choose(reached, t, tags, faulty, problems) for t in targets}
    problems.raise_if_any()
    whole = replace(library, spec=entries, tags=tags, ops=reached, choices=choices)
    files = [
        _drop_in(entry, exports, whole, frozenset(controls))
        for file in spec.exports
        for entry in file.file
    ]
    tests = {name: own[entry.op] for name, entry in controls.items()}
    return DropIns(whole, frozenset(own), tests, exports, files)


def _reached(roots: Mapping[str, Op], ops: Mapping[str, Op]) -> dict[str, Op]:
    reached, pending = dict(roots), list(roots.values())
    while pending:
        calls = [name for each in pending.pop().implementations for name in each.calls]
        found = {name: ops[name] for name in calls if name not in reached}
        reached |= found
        pending += found.values()
    return reached


def _declare(
    file: ExportFile, declared: Declared, expansion: Expansion, problems: Problems
) -> Iterator[Export]:
    """Adds the file's helpers and exports to `declared`."""
    axes = expansion.axes
    entries: list[OpEntry | ExportEntry] = [*file.op, *file.export]
    for entry in entries:
        instances: Instances = []
        with problems.at(entry.origin, defines=entry.name.lstrip("_")):
            for scope in axes.combinations(entry.each):
                op = _op(entry, scope, declared.seen_from(entry.origin), expansion)
                declared.ops[op.name] = op
                instances.append((op, scope))
                if isinstance(entry, ExportEntry):
                    yield _export(entry, scope, op, file, declared, axes)
        lower = entry.lower
        if isinstance(entry, ExportEntry) and entry.op:
            lower = [*lower, Lowering(call=entry.op)]
        as_op = OpEntry(
            origin=entry.origin, name=entry.name, each=entry.each, sig="", doc="", lower=lower
        )
        declared.by_entry.append((as_op, instances))


def _op(
    entry: OpEntry | ExportEntry, scope: Scope, ops: Mapping[str, Op], expansion: Expansion
) -> Op:
    def fill(text: str | None) -> str:
        return expansion.axes.fill(text or "", scope)

    name = check_identifier(fill(entry.name).lstrip("_"))
    if name in ops and ops[name].origin.built_in:
        raise EntryError(f"{name} is already defined at {ops[name].origin.place()}")
    called = fill(entry.op) if isinstance(entry, ExportEntry) else ""
    if called and called not in ops:
        raise UnknownNameError("op", called, ops)
    if not (called or (entry.sig and entry.doc)):
        raise EntryError("needs 'op', or else 'sig' and 'doc'")
    signature = expansion.types.signature(fill(entry.sig)) if entry.sig else ops[called].signature
    doc = fill(entry.doc) or ops[called].doc
    accuracy = fill(entry.accuracy) or _INHERITED
    kind = signature.types[min(1, len(signature.parameters))].name
    inline = not isinstance(entry, OpEntry) or entry.inline
    return Op(name, FAMILY, signature, doc, accuracy, name, kind, entry.origin, inline)


def _export(
    entry: ExportEntry, scope: Scope, op: Op, file: ExportFile, declared: Declared, axes: Axes
) -> Export:
    if len(file.library) != 1 or not set(file.library).issubset(Api):
        raise EntryError(f"its file needs [library.NAME], with one of {', '.join(Api)}")
    ((api, library),) = file.library.items()
    if (flushes := axes.fill(entry.flushes, scope)) not in _FLUSHES:
        raise UnknownNameError("value of 'flushes',", flushes, _FLUSHES)
    flusher = library.flush_with_caller if entry.with_caller else library.flush
    flush = declared.ops[flusher] if flusher else None
    arguments, results = (flush if wanted else None for wanted in _FLUSHES[flushes])
    name = axes.fill(entry.name, scope)
    return Export(
        Api(api), name, op, arguments, results, entry.overloaded, library.private_pointers
    )


def _drop_in(
    entry: FileEntry, exports: list[Export], library: Library, controls: frozenset[str]
) -> DropIn:
    machine = _machine(entry, library)
    choices = library.choices[entry.target]
    linked = replace(machine, tags=machine.tags | controls)
    found = [_circular(choices, each, entry.libraries) for each in (machine, linked)]
    circular = ChainMap(*found)
    kept, refused = [], {}
    for export in exports:
        if export.api in entry.libraries:
            if refusal := choices[export.op.name].refusal or circular.get(export.op.name):
                refused[export.name] = refusal
            else:
                kept.append(export)
    return DropIn(entry, machine, kept, refused)


def _machine(entry: FileEntry, library: Library) -> Machine:
    """The target's baseline, under the oldest clang and the file's own switches."""
    macros = library.spec.compiler["clang-19"].macros | dict.fromkeys(entry.defines, 1)
    compiler = {"dropin": CompilerEntry(origin=Origin(entry.origin.file), macros=macros)}
    return Tags(replace(library.spec, compiler=compiler), Problems()).machine(entry.target)


def _circular(choices: Choices, machine: Machine, own: list[str]) -> dict[str, str]:
    """Why each op that reaches one of the libraries `own` cannot be in them. Callees come first."""
    reasons = {}
    for name, choice in choices.items():
        if choice.refusal is None:
            winner = choice.winner(machine)
            if winner.claim.library in own:
                reasons[name] = f"dvm_{name} calls {winner.claim.library}, which this replaces"
            elif reached := next((callee for callee in winner.calls if callee in reasons), None):
                reasons[name] = reasons[reached]
    return reasons
