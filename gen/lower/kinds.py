"""Tells a lowering's kind, and makes of it an implementation of one op."""

from collections.abc import Callable

from ..base.problems import EntryError, UnknownNameError
from ..model import bounds
from ..model.axes import Scope
from ..model.entries import Lowering
from ..model.functions import Claim, Implementation, Op
from . import bodies, forward, native
from .job import Code, Job, Row

_KINDS: dict[str, Callable[[Job], Code]] = {
    "body": bodies.body,
    "builtin": native.builtin,
    "operator": native.operator,
    "ptx": native.ptx,
    "spirv": native.spirv,
    "extern": native.extern,
    "call": forward.call,
    "as_bits": forward.as_bits,
    "lanes": forward.lanes,
    "unsupported": lambda job: Code([], Claim(job.detail)),
}
_KEY_NEEDS_KIND = {"bind": "body", "append": "call"}
_LIBRARY_KINDS = ("extern", "spirv", "builtin", "body")


def kind_of(lowering: Lowering) -> str:
    kinds = [kind for kind in _KINDS if getattr(lowering, kind) is not None]
    if len(kinds) != 1:
        found = f"has {' and '.join(kinds)}" if kinds else "has none"
        raise EntryError(
            f"a lowering needs exactly one of {', '.join(_KINDS)}, and {found}", "lower"
        )
    for key, kind in _KEY_NEEDS_KIND.items():
        if getattr(lowering, key) and kinds[0] != kind:
            raise EntryError(f"{key!r} goes only with {kind!r}", key)
    if lowering.library and kinds[0] not in _LIBRARY_KINDS:
        raise EntryError(f"'library' goes only with {', '.join(_LIBRARY_KINDS)}", "library")
    return kinds[0]


def implement(row: Row, op: Op, scope: Scope, when: tuple[str, ...]) -> Implementation:
    is_refusal = row.kind == "unsupported"
    if is_refusal and any(map(row.expansion.tags.is_feature, when)):
        raise EntryError("'unsupported' holds for whole targets, not features", "unsupported")
    job = Job(row, op, scope, row.expansion.axes.fill(getattr(row.lowering, row.kind), scope))
    code = _KINDS[row.kind](job)
    claim = _as_stated(job, code)
    refusal = claim.note if is_refusal else None
    lines, calls = tuple(code.lines), tuple(code.calls)
    return Implementation(
        row.origin, when, row.kind, job.detail, lines, calls, refusal, claim, code.start
    )


def _as_stated(job: Job, code: Code) -> Claim:
    """The kind's claim, with the row's own keys laid over it."""
    lowering, claim = job.row.lowering, code.claim
    if lowering.library:
        claim = claim._replace(library=job.fill(lowering.library), native=None)
    if isinstance(lowering.native, list):
        tags = tuple(map(job.tag, lowering.native))
        job.row.expansion.tags.check(tags)
        claim = claim._replace(native=tags, like=None)
    elif lowering.native is not None:
        claim = claim._replace(native=lowering.native, like=None)
    if lowering.like:
        like = job.callee(job.fill(lowering.like)).name
        if like not in [job.callee(name).name for name in code.calls]:
            raise EntryError(f"'like' names {like}, which the lowering does not call", "like")
        claim = claim._replace(like=like, passes_on=claim.passes_on or like)
    if lowering.refused:
        refused = tuple((job.tag(tag), why) for tag, why in lowering.refused.items())
        job.row.expansion.tags.check(tag for tag, _ in refused)
        claim = claim._replace(refused=refused)
    if lowering.note:
        claim = claim._replace(note=job.fill(lowering.note))
    if lowering.bound:
        claim = claim._replace(bound=_checked_bound(job.fill(lowering.bound), job.op))
    return claim


def _checked_bound(text: str, op: Op) -> str:
    clauses = bounds.parse(text)
    if clauses is None:
        raise EntryError(f"the bound {text!r} is not {bounds.GRAMMAR}", "bound")
    known = [parameter.name for parameter in op.signature.parameters]
    for name in sorted({name for clause in clauses for name in clause.parameters} - {*known}):
        raise UnknownNameError("parameter", name, known)
    return text
