"""The API table: a row for each signature."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby

from ..base.problems import UserError
from ..c.ctext import one_line
from ..c.declare import in_c, in_compat
from ..model.functions import Api, Op, Overload, Wrapper
from ..model.library import DropIns, Export, Library
from ..model.spec import PEERS, Cost
from ..model.tags import Machine
from ..model.typesys import Signature
from .claims import Bounds, Claims, Status
from .costs import ChipCosts, nearest_counted, recorded
from .names import name_rows

Row = dict[str, str]

_LEADING = (
    "family",
    "api",
    "name",
    "returns",
    "params",
    "c_name",
    "operation",
    "type",
    "meaning",
    "accuracy",
)
HOW, BOUND, LIBRARY = "_how", "_bound", "_library"
PORTABLE = "portable"
COSTS = ("cost", "vendor_cost", "counted_on")
_LONG_RUN = 4


@dataclass(frozen=True)
class Chips:
    """What the columns of the baselines leave out. A row is known by its api, name and params."""

    # Each one's target, and the chip whose counts stand for its own.
    known: Mapping[str, tuple[str, str | None]] = field(default_factory=dict)
    other_statuses: Mapping[tuple[str, ...], Mapping[str, str]] = field(default_factory=dict)
    costs: Mapping[tuple[str, ...], Mapping[str, Cost]] = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    """Each of `targets` has a column for its status, and one for each of HOW, BOUND and LIBRARY."""

    columns: list[str]
    rows: list[Row]
    targets: list[str]
    chips: Chips = field(default_factory=Chips)


@dataclass(frozen=True)
class Entry:
    """A public signature: an op itself, or an overload."""

    api: Api
    name: str
    family: str
    signature: Signature
    doc: str
    ops: tuple[tuple[tuple[str, ...], Op], ...]
    overload: Overload | Wrapper | None = None

    def op_on(self, machine: Machine) -> Op:
        return next(op for needs, op in self.ops if machine.tags.issuperset(needs))

    @property
    def returns(self) -> str:
        if isinstance(self.overload, Wrapper):
            return self.overload.result.replace(" *", "*")
        spell = in_compat if self.api is Api.COMPAT else in_c
        return spell(self.signature.result) + "*" * self.signature.returns_pointer

    @property
    def params(self) -> str:
        if isinstance(self.overload, Wrapper):
            return self.overload.params
        spell = in_compat if self.api is Api.COMPAT else in_c
        return ", ".join(p.written(spell(p.type)) for p in self.signature.parameters)


def entries(library: Library) -> Iterator[Entry]:
    for op in library.ops.values():
        if not op.is_internal:
            yield Entry(Api.C, op.symbol, op.family, op.signature, op.doc, (((), op),))
    for o in [*(o for generic in library.generics for o in generic.overloads), *library.compat]:
        yield Entry(o.api, o.name, o.family, o.signature, o.doc, o.ops, o)
    for w in library.wrappers:
        ops = tuple(((), op) for op in reversed(w.needed))
        yield Entry(Api.WRAPPER, w.name, w.family, ops[0][1].signature, w.doc, ops, w)


def _entry_of(export: Export) -> Entry:
    op = export.op
    return Entry(export.api, export.name, op.family, op.signature, op.doc, (((), op),))


def export_entries(library: Library) -> list[Entry]:
    return [*map(_entry_of, library.dropins.exports if library.dropins else ())]


def no_file(api: Api, target: str) -> str:
    return f"No file for {target} has {api}'s names."


def _exceptions(statuses: Mapping[str, Status], usual: Status) -> list[str]:
    """A sentence for each other status. A long run of architectures is named by its ends."""
    runs: dict[Status, list[str]] = defaultdict(list)
    for status, group in groupby(statuses, statuses.__getitem__):
        names = list(group)
        runs[status] += names if len(names) < _LONG_RUN else [f"{names[0]} to {names[-1]}"]
    return [
        f"{other.capitalize()} on {', '.join(runs[other])}." for other in runs if other is not usual
    ]


def identity(row: Row) -> tuple[str, ...]:
    return row["api"], row["name"], row["params"]


def _cost_cells(cost: Cost | None, chip: str | None) -> Row:
    cells = (cost.ours, cost.theirs, chip) if cost else (None,) * len(COSTS)
    return {n: "" if cell is None else str(cell) for n, cell in zip(COSTS, cells, strict=True)}


def api_table(library: Library, arch: str | None = None) -> Table:
    """Statuses are for each target's baseline, or for `arch` on the target that has it."""
    tags = library.tags
    for target in library.choices:
        if target in (*_LEADING, *PEERS, PORTABLE, *COSTS) or target.endswith(
            (HOW, BOUND, LIBRARY)
        ):
            place = library.spec.target[target].origin.place()
            raise UserError(f"{place}: target {target!r}: the API table has a column of that name")
    machines = {
        target: tags.machine(target, arch if arch in tags.archs(target) else None)
        for target in library.choices
    }
    baselines = {target: Claims(library, machine) for target, machine in machines.items()}
    claims_for = cache(partial(Claims, library))
    # Chips with the same features have the same statuses.
    variants = {
        target: {
            arch: claims_for(replace(tags.machine(target, arch), arch=None))
            for arch in tags.archs(target)
        }
        for target, machine in machines.items()
        if not machine.arch
    }
    distinct = {target: list(dict.fromkeys(own.values())) for target, own in variants.items()}
    portable = Bounds(library.ops, frozenset())

    def own_bound(op: Op, bounds: Bounds) -> str:
        bound = bounds.of(op.name)
        return "" if bound == op.accuracy else one_line(bound)

    @cache
    def by_chip(target: str, others: tuple[Status, ...]) -> dict[str, Status]:
        by_claims = dict(zip(distinct.get(target, ()), others, strict=True))
        return {arch: by_claims[each] for arch, each in variants.get(target, {}).items()}

    @cache
    def exceptions(target: str, usual: Status, others: tuple[Status, ...]) -> list[str]:
        return _exceptions(by_chip(target, others), usual)

    @cache
    def on_variants(op: Op, target: str) -> tuple[Status, ...]:
        return tuple(each.status(op.name)[0] for each in distinct.get(target, ()))

    @cache
    def unusual(target: str, usual: str, others: tuple[Status, ...]) -> dict[str, str]:
        return {arch: own.value for arch, own in by_chip(target, others).items() if own != usual}

    @cache
    def cells(op: Op, target: str) -> Row:
        claims = baselines[target]
        status, how = claims.status(op.name)
        others = on_variants(op, target)
        return {
            target: status.value,
            target + HOW: one_line(" ".join([how, *exceptions(target, status, others)])),
            target + BOUND: own_bound(op, claims.bounds),
            target + LIBRARY: one_line(", ".join(sorted(claims.libraries[op.name]))),
        }

    known = {a: (t, nearest_counted(library, a)) for t, own in variants.items() for a in own}
    counted = {chip: target for target, chip in known.values() if chip}
    other_statuses: dict[tuple[str, ...], dict[str, str]] = {}
    costs: dict[tuple[str, ...], dict[str, Cost]] = {}
    on_arch = [ChipCosts(library, claims) for claims in baselines.values() if claims.machine.arch]
    rows = []
    for entry in entries(library):
        first = entry.ops[0][1]
        symbols = " or ".join(dict.fromkeys(op.symbol for _, op in entry.ops))
        leading = (
            *(entry.family, entry.api.value, entry.name, entry.returns, entry.params, symbols),
            *(first.operation, first.type, one_line(entry.doc), one_line(first.accuracy)),
        )
        row = dict(zip(_LEADING, leading, strict=True))
        ops = {target: entry.op_on(machine) for target, machine in machines.items()}
        key, signature = identity(row), f"{entry.name}({row['params']})"
        other_statuses[key] = {}
        for target, op in ops.items():
            row |= cells(op, target)
            other_statuses[key] |= unusual(target, row[target], on_variants(op, target))
        found = ((chip, recorded(library, chip, ops[t], signature)) for chip, t in counted.items())
        costs[key] = {chip: cost for chip, cost in found if cost}
        for each in on_arch:
            row |= _cost_cells(each.of(ops[each.target], signature), each.chip)
        row[PORTABLE] = own_bound(first, portable)
        offered = library.peers.get((entry.name, row["params"]), {})
        if isinstance(entry.overload, Wrapper):
            offered = {each.peer: "yes" for each in library.peer_names if each.name == entry.name}
        absent = "no" if entry.api is Api.COMPAT else ""
        rows.append(row | {peer: offered.get(peer, absent) for peer in PEERS})
    if library.dropins:
        uncounted = dict.fromkeys(COSTS * bool(on_arch), "")
        rows += (row | uncounted for row in _export_rows(library.dropins, list(machines)))
    per_target = [column for target in machines for column in (target, target + HOW)]
    accuracy = [column for target in machines for column in (target + BOUND, target + LIBRARY)]
    columns = [*_LEADING, *per_target, *PEERS, *accuracy, PORTABLE, *COSTS * bool(on_arch)]
    blank = dict.fromkeys(columns, "")
    wrapped = {wrapper.name for wrapper in library.wrappers}
    unlisted = [each for each in library.peer_names if each.name not in wrapped]

    def cells_of(name: str, target: str) -> Row:
        known = library.ops.get(library.shadows.meant("op", name))
        return cells(known, target) if known else {}

    rows += (blank | row for row in name_rows(unlisted, list(machines), cells_of))
    apis = list(Api)
    rows.sort(
        key=lambda row: (row["family"], apis.index(Api(row["api"])), row["name"], row["params"])
    )
    return Table(columns, rows, list(machines), Chips(known, other_statuses, costs))


def _export_rows(dropins: DropIns, targets: list[str]) -> Iterator[Row]:
    """A drop-in library is compiled for the baseline, whatever the architecture or switches."""
    library = dropins.library
    claims = {file.entry.path: Claims(library, file.machine) for file in dropins.files}
    portable = Bounds(library.ops, frozenset())

    def cells(export: Export, target: str, accuracy: str) -> tuple[str, str, str, str]:
        if not (file := dropins.file_for(export.api, target)):
            return Status.UNSUPPORTED, no_file(export.api, target), "", ""
        if export.name in file.refused:
            return Status.UNSUPPORTED, file.refused[export.name], "", ""
        own, name = claims[file.entry.path], export.op.name
        bound = own.bounds.of(name)
        libraries = ", ".join(sorted(own.libraries[name]))
        return (*own.status(name), "" if bound == accuracy else bound, libraries)

    for export in dropins.exports:
        op, entry = export.op, _entry_of(export)
        accuracy = portable.of(op.name)
        last = op.implementations[-1]
        called = op
        if last.kind == "call":
            called = library.built_in(last.detail)
        leading = (
            *(entry.family, entry.api.value, entry.name, entry.returns, entry.params),
            "" if called.name in dropins.own else called.symbol,
            *(op.operation, op.type, one_line(op.doc), one_line(accuracy)),
        )
        row = dict(zip(_LEADING, leading, strict=True)) | dict.fromkeys((*PEERS, PORTABLE), "")
        for target in targets:
            columns = (target + suffix for suffix in ("", HOW, BOUND, LIBRARY))
            texts = (one_line(str(text)) for text in cells(export, target, accuracy))
            row |= zip(columns, texts, strict=True)
        yield row
