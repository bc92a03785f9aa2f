"""What each command does."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from . import audit, trial
from . import peers as installed
from . import scan as scanning
from .base.interrupts import temporary_folder
from .base.problems import UnknownNameError, UserError
from .compiling import compile_bodies
from .emit import emit
from .model.entries import SpecFile
from .model.json_schema import json_schema
from .model.library import Library
from .pipeline import build, text_files
from .spirv import module_of
from .subset import subset
from .write import find_clang, write, write_if_changed

# Those at which a peer's headers gain functions.
_PEERS_CHIPS = {"cuda": ["sm_75", "sm_80", "sm_90", "sm_100"], "hip": ["gfx942"], "chipstar": [""]}


class Outcome(NamedTuple):
    """What a command has to say. Its status stands whether or not all of `text` is read."""

    text: str = ""
    status: int = 0
    notes: str = ""


def _target_of(arch: str, library: Library, targets: list[str]) -> str:
    known = {n: a for n, a in library.spec.arch.items() if a.target in targets or not targets}
    if arch not in known:
        raise UnknownNameError(
            f"architecture{' of ' * bool(targets)}{', '.join(targets)}", arch, known
        )
    return known[arch].target


@contextmanager
def _generated(library: Library) -> Iterator[Path]:
    """A temporary folder with its headers and configuration files."""
    files = {name: text.encode() for name, text in emit(library).items()}
    with temporary_folder() as folder:
        write(folder, library, files, bitcode=False, archs=[])
        yield folder


def generate(arguments: Namespace) -> Outcome:
    if arguments.arch and not arguments.bitcode:
        raise UserError("--arch chooses tuned bitcode, so it needs --bitcode")
    library = subset(build(arguments.spec), arguments.target, arguments.only)
    files = text_files(library)
    replaced = write(arguments.out, library, files, bitcode=arguments.bitcode, archs=arguments.arch)
    note = "replaced; it was devmint's output, but not of the last run here"
    return Outcome(notes="".join(f"{path}: {note}\n" for path in replaced))


def check(arguments: Namespace) -> Outcome:
    library = build([*arguments.spec, *arguments.files])
    compile_bodies(library)
    count = len(audit.api_table(library).rows)
    shadowed = sorted(library.shadows.names.items())
    text = "".join(
        f"shadowed: the built-in {kind} {name}\n"
        for kind, names in shadowed
        for name in sorted(names)
    )
    text += f"ok: {count} signatures for {', '.join(library.choices)}\n"
    return _tried(library, text) if arguments.runs else Outcome(text)


def _tried(library: Library, text: str) -> Outcome:
    catalog = trial.Catalog(library)
    added = (kind for kind in library.types.by_name.values() if not kind.entry.origin.built_in)
    calls = {
        n: catalog.calls_for(n) for n in dict.fromkeys(k.group for k in added) if n in catalog.kinds
    }
    if not calls:
        raise UserError(
            "--run tests the [float.NAME], [int.NAME] and [[pack]] entries of the given files, "
            "and they have none"
        )
    host = [name for name, target in library.spec.target.items() if target.is_host]
    names = {call.name for each in calls.values() for call in each}
    library = subset(library, host, sorted(names))
    mistakes: list[str] = []
    with _generated(library) as folder:
        for name, each in calls.items():
            wrong = trial.try_on_host(each, library.families, folder)
            answers = sum(len(call.rows) for call in each)
            text += f"{name}: {len(wrong)} of {len(each)} functions are wrong, in {answers} calls\n"
            mistakes += wrong
    return Outcome(text + "".join(f"{line}\n" for line in mistakes), int(bool(mistakes)))


def table(arguments: Namespace) -> Outcome:
    if arguments.missing and (arguments.status or arguments.format == "html"):
        raise UserError(
            "what is missing has no status and no page; drop --status and --format html"
        )
    if arguments.columns and arguments.format == "html":
        raise UserError("the page has every column; drop --columns")
    library = subset(
        audit.with_macros(build(arguments.spec), arguments.define), arguments.target, []
    )
    if arguments.arch:
        library = subset(library, [_target_of(arguments.arch, library, arguments.target)], [])
    whole = audit.api_table(library, arguments.arch)
    wanted = audit.Filter(
        arguments.family,
        arguments.type,
        arguments.name,
        arguments.status,
        arguments.api,
        arguments.has,
        arguments.lacks,
    )
    shown = (audit.missing if arguments.missing else audit.filtered)(whole, wanted, library)
    legend = ""
    if arguments.matrix and arguments.format != "html":  # the page has its own matrix
        shown = audit.matrix(shown, library)
        if arguments.format in ("text", "md"):
            legend = f"\n{audit.matrix_legend(whole.targets)}\n"
    is_for_terminal = arguments.format == "text" and not (arguments.matrix or arguments.missing)
    costs = [column for column in audit.COSTS if column in shown.columns]
    usual = ["name", "params", *shown.targets, *costs] if is_for_terminal else ["all"]
    shown = audit.with_columns(shown, arguments.columns or usual)
    return Outcome(audit.FORMATS[arguments.format](shown) + legend)


def explain(arguments: Namespace) -> Outcome:
    library = subset(
        audit.with_macros(build(arguments.spec), arguments.define), arguments.target, []
    )
    entry = audit.find_entry(arguments.signature, library)
    arch = arguments.arch
    targets = [_target_of(arch, library, arguments.target)] if arch else list(library.choices)
    machines = [library.tags.machine(target, arch, arguments.compiler) for target in targets]
    return Outcome("\n".join(audit.explain(entry, machine, library) for machine in machines))


def _verdicts(library: Library, target: str, arch: str | None, flags: str) -> scanning.Statuses:
    """Under the switches that `flags` define."""
    switches = audit.switches_of(library) & {*re.findall(r"-D ?(\w+)", flags)}
    library = audit.with_macros(library, sorted(switches))
    claims = audit.Claims(library, library.tags.machine(target, arch))
    chip = library.tags.machine(target, arch or scanning.USUAL_ARCHS.get(target))
    costs = audit.ChipCosts(library, audit.Claims(library, chip))
    public = {op.symbol: op for op in library.ops.values() if not op.is_internal}

    def verdict(symbol: str) -> tuple[str, str, int | None] | None:
        if symbol not in public:
            return None
        cost = costs.of(public[symbol])
        return (*claims.status(public[symbol].name), cost.ours if cost else None)

    return verdict


def scan(arguments: Namespace) -> Outcome:
    sources = scanning.sources_of(arguments.files, arguments.flags)
    target, clang = arguments.target, find_clang().path
    library = subset(build(arguments.spec), [target, scanning.FALLBACK], [])
    if arguments.arch:
        _target_of(arguments.arch, library, [target])
    with _generated(library) as folder:
        config = folder / f"share/devmint/cuda-{target}.cfg"
        if not config.exists():
            raise UserError(f"scan needs a GPU with configuration files, and {target} has none")
        flags = " ".join([config.read_text("utf-8"), *arguments.flags])
        verdicts = _verdicts(library, target, arguments.arch, flags)
        compiler = scanning.Compiler(clang, folder, target, arguments.arch)
        findings = scanning.scan(sources, compiler, verdicts, arguments.progress)
    text = (scanning.as_json if arguments.format == "json" else scanning.as_text)(findings)
    return Outcome(text, int(any(use.status == audit.Status.UNSUPPORTED for use, _ in findings)))


def spirv(arguments: Namespace) -> Outcome:
    source, clang = arguments.source, find_clang().path
    if arguments.out.exists() and arguments.out.samefile(source):
        raise UserError(f"{source}: the module would replace its source")
    with _generated(subset(build(arguments.spec), ["spirv64"], [])) as folder:
        module, said = module_of(source, arguments.flags, arguments.shared_bytes, clang, folder)
    write_if_changed(arguments.out, module)
    return Outcome(notes=said)


def peers(arguments: Namespace) -> Outcome:
    library, peer, clang = build([]), arguments.peer, find_clang().path
    if arguments.arch:
        _target_of(arguments.arch, library, [])
    chips = [arguments.arch] if arguments.arch else _PEERS_CHIPS[peer]

    def read(chip: str) -> installed.Declarations:
        return installed.read(
            clang, peer, [f"--offload-arch={chip}"] * bool(chip) + arguments.flags
        )

    if arguments.format == "list":
        return Outcome(installed.listed(peer, {chip: read(chip) for chip in chips}, library.peers))
    rows = list(installed.differences(read(chips[-1]), list(library.peers.values())))
    return Outcome(audit.FORMATS[arguments.format](audit.Table(installed.COLUMNS, rows, [])))


def diff(arguments: Namespace) -> Outcome:
    changes = audit.compare(audit.read_csv(arguments.old), audit.read_csv(arguments.new))
    shown = [change for change in changes if change.matches(arguments.show, arguments.name)]
    text = "".join(f"{line}\n" for line in [*shown, audit.summary(changes)])
    return Outcome(text, int(any(change.breaks for change in changes)))


def schema(_: Namespace) -> Outcome:
    document = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "devmint spec"}
    return Outcome(json.dumps(document | json_schema(SpecFile), indent=2) + "\n")
