"""What each command does."""

import json
from argparse import Namespace
from typing import NamedTuple

from . import generate as files
from .audit import diff as differences
from .audit import explain as explanations
from .audit import formats, page, rows, saved, views
from .audit.assume import with_macros
from .library import Library, build
from .model import SpecFile
from .output import write_tree
from .problems import UnknownNameError, UserError
from .schema import json_schema
from .subset import subset

FORMATS = {
    "text": formats.as_text,
    "csv": formats.as_csv,
    "json": formats.as_json,
    "md": formats.as_markdown,
    "html": page.as_html,
}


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


def generate(arguments: Namespace) -> Outcome:
    if arguments.arch and not arguments.bitcode:
        raise UserError("--arch chooses tuned bitcode, so it needs --bitcode")
    library = subset(build(arguments.spec), arguments.target, arguments.only)
    tree = files.text_files(library)
    if arguments.bitcode:
        tree |= files.bitcode_files(tree, files.bitcode_variants(library, arguments.arch))
    replaced = write_tree(arguments.out, tree)
    note = "replaced; it was devmint's output, but not of the last run here"
    return Outcome(notes="".join(f"{path}: {note}\n" for path in replaced))


def check(arguments: Namespace) -> Outcome:
    library = build([*arguments.spec, *arguments.files])
    count = len(rows.api_table(library).rows)
    return Outcome(f"ok: {count} signatures for {', '.join(library.choices)}\n")


def table(arguments: Namespace) -> Outcome:
    if arguments.missing and (arguments.status or arguments.format == "html"):
        raise UserError(
            "what is missing has no status and no page; drop --status and --format html"
        )
    library = subset(with_macros(build(arguments.spec), arguments.define), arguments.target, [])
    if arguments.arch:
        library = subset(library, [_target_of(arguments.arch, library, arguments.target)], [])
    whole = rows.api_table(library, arguments.arch)
    wanted = views.Filter(
        arguments.family, arguments.type, arguments.name, arguments.status, arguments.api
    )
    shown = (views.missing if arguments.missing else views.filtered)(whole, wanted, library)
    legend = ""
    if arguments.matrix and arguments.format != "html":  # the page has its own matrix
        shown = views.matrix(shown, library)
        if arguments.format in ("text", "md"):
            legend = f"\n{views.matrix_legend(whole.targets)}\n"
    return Outcome(FORMATS[arguments.format](shown) + legend)


def explain(arguments: Namespace) -> Outcome:
    library = subset(with_macros(build(arguments.spec), arguments.define), arguments.target, [])
    entry = explanations.find_entry(arguments.signature, library)
    arch = arguments.arch
    targets = [_target_of(arch, library, arguments.target)] if arch else list(library.choices)
    machines = [library.tags.machine(target, arch, arguments.compiler) for target in targets]
    return Outcome("\n".join(explanations.explain(entry, machine, library) for machine in machines))


def diff(arguments: Namespace) -> Outcome:
    changes = differences.compare(saved.read_csv(arguments.old), saved.read_csv(arguments.new))
    text = "".join(f"{line}\n" for line in [*changes, differences.summary(changes)])
    return Outcome(text, int(any(change.breaks for change in changes)))


def schema(_: Namespace) -> Outcome:
    document = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "devmint spec"}
    return Outcome(json.dumps(document | json_schema(SpecFile), indent=2) + "\n")
