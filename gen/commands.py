"""What each command does. Each returns its exit status."""

import json
import sys
from argparse import Namespace

from . import generate as files
from .audit import diff as differences
from .audit import explain as explanations
from .audit import formats, page, rows, views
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


def _print(text: str) -> None:
    """UTF-8 and \\n whatever the locale and platform, as in the files."""
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _target_of(arch: str, library: Library, targets: list[str]) -> str:
    known = {n: a for n, a in library.spec.arch.items() if a.target in targets or not targets}
    if arch not in known:
        raise UnknownNameError(
            f"architecture{' of ' * bool(targets)}{', '.join(targets)}", arch, known
        )
    return known[arch].target


def generate(arguments: Namespace) -> int:
    if arguments.arch and not arguments.bitcode:
        raise UserError("--arch chooses tuned bitcode, so it needs --bitcode")
    library = subset(build(arguments.spec), arguments.target, arguments.only)
    tree = files.text_files(library)
    if arguments.bitcode:
        tree |= files.bitcode_files(tree, files.bitcode_variants(library, arguments.arch))
    write_tree(arguments.out, tree)
    return 0


def check(arguments: Namespace) -> int:
    library = build([*arguments.spec, *arguments.files])
    count = len(rows.api_table(library).rows)
    _print(f"ok: {count} signatures for {', '.join(library.choices)}\n")
    return 0


def table(arguments: Namespace) -> int:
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
    _print(FORMATS[arguments.format](shown) + legend)
    return 0


def explain(arguments: Namespace) -> int:
    library = subset(with_macros(build(arguments.spec), arguments.define), arguments.target, [])
    entry = explanations.find_entry(arguments.signature, library)
    arch = arguments.arch
    targets = [_target_of(arch, library, arguments.target)] if arch else list(library.choices)
    machines = [library.tags.machine(target, arch, arguments.compiler) for target in targets]
    _print("\n".join(explanations.explain(entry, machine, library) for machine in machines))
    return 0


def diff(arguments: Namespace) -> int:
    changes = differences.compare(formats.read_csv(arguments.old), formats.read_csv(arguments.new))
    _print("".join(f"{line}\n" for line in [*changes, differences.summary(changes)]))
    return int(any(change.breaks for change in changes))


def schema(_: Namespace) -> int:
    document = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "devmint spec"}
    _print(json.dumps(document | json_schema(SpecFile), indent=2) + "\n")
    return 0
