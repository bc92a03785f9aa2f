"""What a program's own functions call, with the worst status of the ops behind each call."""

import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ..base.ir import Module, Place, is_programs
from ..base.problems import UserError
from .sources import Source
from .toolchain import FALLBACK, Compiler

# An op's status, how it is done and its instructions, by its C name; None for any other name.
Verdict = tuple[str, str, int | None]
Statuses = Callable[[str], Verdict | None]

_WORST_FIRST = ("unsupported", "emulated", "library", "native")
_UNSUPPORTED, _NATIVE = _WORST_FIRST[0], _WORST_FIRST[-1]
_INLINE_PTX = "inline PTX"
_PTX = re.compile(r"\b[a-z]\w*(\.[a-z]\w*)+[ ;\\]|%%?[a-z]+id\b")
_DIAGNOSTIC = re.compile(r"^(.+?):(\d+):\d+: (error|fatal error|note): (.*)", re.MULTILINE)
_MOST_LINES_SHOWN = 6
# In instructions. An exponential takes fewer, and a sine or a long division more.
_DEAR = 50


class Use(NamedTuple):
    name: str
    status: str
    how: str
    cost: int | None = None

    @property
    def is_dear(self) -> bool:
        return (self.cost or 0) >= _DEAR


class Finding(NamedTuple):
    use: Use
    places: list[Place]


def _called(module: Module, compiler: Compiler, statuses: Statuses) -> Iterator[tuple[Use, Place]]:
    own = {symbol for symbol in module if is_programs(module.file(symbol), compiler.tree)}
    entered: set[str] = set()

    @cache
    def worst(symbol: str) -> Verdict | None:
        if symbol in module.refusals:
            return _UNSUPPORTED, module.refusals[symbol], None
        if symbol not in module or symbol in own or symbol in entered:
            return None
        entered.add(symbol)
        behind = filter(None, (worst(call.symbol) for call in module.calls(symbol)))
        found = min(behind, key=lambda v: (_WORST_FIRST.index(v[0]), -(v[2] or 0)), default=None)
        # An op has its own status, unless its body refuses the chip.
        return (
            found if found and found[0] == _UNSUPPORTED else statuses(module.name(symbol)) or found
        )

    for call in (call for symbol in own for call in module.calls(symbol)):
        if _PTX.search(call.assembly):
            yield _inline_ptx(compiler), module.place(call.location)
        elif found := worst(call.symbol):
            name = _written(module, call.symbol) if call.symbol in module else found[1].split()[0]
            yield Use(name, *found), module.place(call.location)


def _written(module: Module, symbol: str) -> str:
    """What reads a member of threadIdx or its kin has no name that says which, but its op has."""
    name = module.name(symbol)
    is_member = re.fullmatch("get_[xyz]", name)
    return module.name(module.calls(symbol)[0].symbol) if is_member else name


def _inline_ptx(compiler: Compiler) -> Use:
    if compiler.target == "nvptx":
        return Use(_INLINE_PTX, _NATIVE, "")
    return Use(_INLINE_PTX, _UNSUPPORTED, "Only nvptx can assemble it.")


def _refused(said: str, source: Source, compiler: Compiler) -> Iterator[tuple[Use, Place]]:
    """An error in a template of ours belongs to the program's line that a note then names."""
    pending: Use | None = None
    for file, line, kind, message in _DIAGNOSTIC.findall(said):
        if kind != "note" and re.search(r"\basm\b", message):
            pending = _inline_ptx(compiler)._replace(status=_UNSUPPORTED)
        elif kind != "note":
            if not re.search(rf"unsupported|unavailable|\b{compiler.target}\b", message):
                raise UserError(f"{file}:{line}: {message}")
            name = re.search(
                r"([\w:]+) is unsupported|'(\w[\w:]*)[^']*'|(.*?) (?:is|needs) ", message
            )
            why = re.split(r"is unavailable: |^static assertion failed[^:]*: ", message)[-1]
            pending = Use(next(filter(None, name.groups())) if name else why, _UNSUPPORTED, why)
        path = os.path.normpath(source.folder / file)
        if pending and is_programs(path, compiler.tree):
            yield pending, Place(path, int(line))
            pending = None


def _uses(compiler: Compiler, statuses: Statuses, source: Source) -> list[tuple[Use, Place]]:
    ir, said = compiler.run(source)
    if ir:
        return list(_called(Module(ir), compiler, statuses))
    if not (refused := list(_refused(said, source, compiler))):
        raise UserError(f"{source.file}: clang failed:\n{said.rstrip()}")
    ir, _ = replace(compiler, target=FALLBACK, arch=None).run(source)
    # A program may guard a call by its DEVMINT_HAS_ macro, so only the errors say what is lacking.
    others = _called(Module(ir), compiler, statuses)
    return refused + [
        (use, place)
        for use, place in others
        if use.status != _UNSUPPORTED or use.name == _INLINE_PTX
    ]


def scan(
    sources: Sequence[Source],
    compiler: Compiler,
    statuses: Statuses,
    progress: Callable[[str], None],
) -> list[Finding]:
    """The worst first."""
    places: dict[Use, set[Place]] = defaultdict(set)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(partial(_uses, compiler, statuses), sources)
        for number, (source, uses) in enumerate(zip(sources, results, strict=True), start=1):
            if len(sources) > 1:
                progress(f"[{number}/{len(sources)}] {_shown(str(source.file))}")
            for use, place in uses:
                places[use].add(place._replace(file=_shown(place.file)))
    in_order = sorted(
        places, key=lambda use: (_WORST_FIRST.index(use.status), -(use.cost or 0), use[:3])
    )
    return [Finding(use, sorted(places[use])) for use in in_order]


def _shown(file: str) -> str:
    here = Path.cwd()
    return str(Path(file).relative_to(here)) if Path(file).is_relative_to(here) else file


def as_json(findings: Sequence[Finding]) -> str:
    listed = [
        use._asdict() | {"dear": use.is_dear, "calls": [place._asdict() for place in places]}
        for use, places in findings
    ]
    return json.dumps(listed, indent=2) + "\n"


def as_text(findings: Sequence[Finding]) -> str:
    lines = []
    for use, places in findings:
        shown = [f"{file}:{line}" for file, line in places[:_MOST_LINES_SHOWN]]
        shown += [f"and {len(places) - len(shown)} more"] * (len(places) > len(shown))
        lines.append(f"{use.status:12}{use.name}: {', '.join(shown)}")
        remarks = [f"Dear: {use.cost} instructions."] if use.is_dear else []
        if use.status != _NATIVE:
            remarks.append(use.how)
        if remarks:
            lines.append(f"{'':12}  {' '.join(remarks)}")
    counts = Counter(use.status for use, _ in findings)
    lines.append(", ".join(f"{counts[status]} {status}" for status in _WORST_FIRST))
    return "".join(f"{line}\n" for line in lines)
