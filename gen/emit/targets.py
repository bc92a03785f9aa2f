"""The headers in a target's folder, which define the ops."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping

from ..c import ctext, declare
from ..c.hex_floats import without_hex_floats
from ..model.functions import Op
from ..model.library import Library
from .presence import refusals
from .render import commented, render
from .units import Callers, Unit, Units

# A prelude that defines FN comes after the definitions, and has that line for each public op.
_FOR_EACH_OP = re.compile(r"^#define FN\b.*$", re.MULTILINE)
# In a prelude, this is the folder of devmint.h.
_ROOT = '#include "{root}/'
_CALLERS = {
    Callers.BOTH: "that both CUDA's names and fill.h call",
    Callers.CUDA: "that CUDA's names call",
    Callers.FILL: "that fill.h calls",
    Callers.NEITHER: "that neither CUDA's usual names nor fill.h call",
    Callers.OVERLAYS: "that overlays add",
}


def definition(op: Op, library: Library, target: str) -> list[str]:
    """The op as the target's header defines it."""
    choice = library.choices[target][op.name]
    if choice.refusal is not None:
        return ctext.conditional(refusals(op, library, [target]))
    branches = [(ctext.all_features(needs), found.lines) for needs, found in choice.branches]
    prefix = op.internal_prefix if op.is_internal else "DVM_FUNCTION"
    return [*declare.head(prefix, op.symbol, op.signature, " {"), *ctext.conditional(branches), "}"]


def _includes(paths: Mapping[str, str], includer: str) -> list[str]:
    """`paths` has each header with its condition."""
    folder = posixpath.dirname(f"/{includer}")
    by_condition = defaultdict(list)
    for path, condition in paths.items():
        relative = posixpath.relpath(f"/{path}", folder)
        by_condition[condition].append(f'#include "{relative}"')
    return [line for each in sorted(by_condition.items()) for line in ctext.conditional([each])]


def _scope(unit: Unit) -> str:
    return f"The functions on {unit.group or 'built-in types'} {_CALLERS[unit.callers]}."


def _for_each(text: str, ops: list[Op]) -> str:
    return _FOR_EACH_OP.sub(
        lambda line: "\n".join(re.sub(r"\bFN\b", op.symbol, line[0]) for op in ops), text
    )


def _family(family: str, library: Library, target: str, units: Units) -> dict[str, str]:
    files = library.preludes.get((family, target), [])
    pasted = [file.text for file in files]
    own = units.by_family[family]
    public = [op for unit in own for op in units.ops[unit] if not op.is_internal]
    defined = [op for op in public if library.choices[target][op.name].refusal is None]
    preludes = [text for text in pasted if not _FOR_EACH_OP.search(text)]
    endings = [_for_each(text, defined) for text in pasted if text not in preludes]
    doc = library.spec.family[family].doc or f"The {family} family."

    def header(path: str, what: str, includes: Mapping[str, str], parts: list[str]) -> str:
        part = posixpath.basename(path).removesuffix(".h").replace("-", "_")
        up = "../" * (path.count("/") + 1)
        text = render(
            "target_family.h",
            summary=what,
            name=f"{target}_{part}_OF_{family}" if "/" in path else f"{target}_FAMILY_{family}",
            up=up,
            family=family,
            target=target,
            target_macro=ctext.target_macro(target),
            includes=_includes(includes, path),
            paragraphs=[each.replace(_ROOT, f'#include "{up}') for each in parts],
        )
        return without_hex_floats(text)

    def definitions(unit: Unit) -> list[str]:
        return commented((op.doc, definition(op, library, target)) for op in units.ops[unit])

    whole, prelude = f"{family}.h", f"{family}/prelude.h"
    about = f"{doc} The definitions for {target}."
    for_prelude = dict.fromkeys(units.paths(units.named_in_prelude(family)), "")
    # An overlay's macro may paste any name together, so it sees the whole of each family called.
    if not all(file.built_in for file in files):
        for_prelude |= {f"{other}.h": "" for other in units.families_called_by(family)}
    if len(own) == 1:
        includes = units.called_by(own[0]) | for_prelude
        paragraphs = [*preludes, *definitions(own[0]), *endings]
        return {whole: header(whole, about, includes, paragraphs)}
    shared = {prelude: ""} if preludes else {}
    parts = {units.path(unit): "" for unit in own}
    headers = {whole: header(whole, about, shared | parts, endings)}
    if preludes:
        about = f"What the parts of {family}.h have in common, for {target}."
        headers[prelude] = header(prelude, about, for_prelude, preludes)
    for unit in own:
        path, about = units.path(unit), f"Part of {family}.h, for {target}. {_scope(unit)}"
        headers[path] = header(path, about, units.called_by(unit) | shared, definitions(unit))
    return headers


def target_headers(library: Library, target: str, units: Units) -> dict[str, str]:
    return {
        f"{target}/{path}": text
        for family in library.families
        for path, text in _family(family, library, target, units).items()
    }
