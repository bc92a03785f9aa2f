"""Rows for what a peer's headers have besides the spec's functions: types, members and macros."""

from collections.abc import Callable, Iterator, Sequence

from ..model.functions import Api
from ..model.spec import PROBED_TARGETS, PeerName
from .claims import Status


def described(entry: PeerName) -> str:
    return f"A {entry.kind} of <{entry.header}>."


def name_rows(
    names: Sequence[PeerName],
    targets: Sequence[str],
    cells_of: Callable[[str, str], dict[str, str]],
) -> Iterator[dict[str, str]]:
    """Only the cells that say something. A name that several headers have is listed once."""
    rows: dict[str, dict[str, str]] = {}
    for entry in (entry for entry in names if not entry.is_missing):
        row = {"family": entry.header, "api": Api.NAME.value, "name": entry.name}
        row |= {"returns": entry.kind, "operation": entry.kind, "meaning": described(entry)}
        for target in targets:
            if target in PROBED_TARGETS and target not in entry.lacking.split():
                row |= {target: Status.EMULATED.value} | cells_of(entry.op, target)
            else:
                row[target] = Status.UNSUPPORTED.value
        rows.setdefault(entry.name, row).update(
            {peer: "yes" for peer in (entry.peer, entry.also) if peer}
        )
    return iter(rows.values())


def missing_rows(names: Sequence[PeerName]) -> Iterator[dict[str, str]]:
    for entry in names:
        if entry.is_missing:
            yield {
                "family": entry.header,
                "name": entry.name,
                "returns": entry.kind,
                entry.peer: "yes",
            }
