"""Has clang read the bodies that overlays name, so that a fault is reported at its own line."""

import dataclasses
import json
import re
from collections.abc import Iterator

from .base.problems import UserError
from .emit import emit
from .model.functions import Implementation
from .model.library import Choice, Choices, Library
from .subset import with_ops
from .write import complaints

_FAULT = re.compile(r"^(.+?:\d+):\d+: (?:fatal )?error: (.*)", re.MULTILINE)


def _is_theirs(found: Implementation) -> bool:
    return bool(found.start) and not found.origin.built_in


def _located(choice: Choice) -> Choice:
    def marked(found: Implementation) -> Implementation:
        if not (found.start and _is_theirs(found)):
            return found
        file, _, line = found.start.place().rpartition(":")
        mark = f"#line {line} {json.dumps(file, ensure_ascii=False)}"
        return dataclasses.replace(found, lines=(mark, *found.lines))

    branches = tuple((needs, marked(found)) for needs, found in choice.branches)
    return dataclasses.replace(choice, branches=branches)


def _machines(library: Library, target: str) -> Iterator[list[str]]:
    """clang's flags for the first architecture on which each of their bodies wins."""
    entry, seen = library.spec.target[target], set[int]()
    for arch in (None, *library.tags.archs(target)) if entry.triple or entry.is_host else ():
        machine = library.tags.machine(target, arch)
        chosen = (c.winner(machine) for c in library.choices[target].values() if c.branches)
        if fresh := {id(found) for found in chosen if _is_theirs(found)} - seen:
            seen |= fresh
            yield entry.clang_flags + (library.spec.arch[arch].flags if arch else [])


def compile_bodies(library: Library) -> None:
    """Without clang, it does nothing."""
    ops = [op for op in library.ops.values() if any(map(_is_theirs, op.implementations))]
    if not ops:
        return
    # An internal op is emitted only for a public one that calls it.
    public = [op for op in library.ops.values() if not op.origin.built_in]
    library = with_ops(library, [*ops, *public])
    choices: dict[str, Choices] = {
        target: {name: _located(choice) for name, choice in every.items()}
        for target, every in library.choices.items()
    }
    files = emit(dataclasses.replace(library, choices=choices))
    machines = [flags for target in choices for flags in _machines(library, target)]
    said = complaints({name: text.encode() for name, text in files.items()}, machines)
    # Only those in a file of theirs count: this clang may not know a machine at all.
    found = [
        (place, cause)
        for place, cause in _FAULT.findall(said)
        if not place.startswith("include/devmint/")
    ]
    if found:
        raise UserError("\n".join(dict.fromkeys(f"{place}: {cause}" for place, cause in found)))
