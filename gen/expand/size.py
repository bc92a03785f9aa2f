"""Refuses a spec that would multiply into too many signatures."""

from ..base import limits
from ..base.problems import EntryError, Problems
from ..model.axes import Axes
from ..model.entries import Multiplied, OverloadEntry, WrapperEntry
from ..model.spec import Spec


def check_size(spec: Spec, axes: Axes, problems: Problems) -> None:
    """Counts the signatures without making them, and stops if there would be too many."""
    entries = spec.entries
    multiplied: list[Multiplied] = [
        *entries.op,
        *entries.override,
        *entries.generic,
        *entries.compat,
        *entries.wrapper,
    ]
    total = 0
    for entry in multiplied:
        try:
            forms = len(entry.sigs) if isinstance(entry, OverloadEntry | WrapperEntry) else 1
            total += axes.count(entry.each) * max(1, forms)
        except EntryError:
            continue  # reported when the entry is expanded
        if total > limits.SIGNATURES:
            cause = f"takes the spec to {total:,} signatures; the limit is {limits.SIGNATURES:,}"
            problems.add(entry.origin, cause, "each")
            problems.raise_if_any()
