"""Loads, stores and atomics, of one value or of a pack."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from .inputs import tuples
from .numbers import Kind, Pack
from .rows import FLAG, Case, Row, Wanted
from .values import values

_FEW = 16
_ORDERS = {
    "_explicit": ", DVM_ORDER_RELAXED, DVM_SCOPE_DEVICE",
    "": "",
    "_block": "",
    "_system": "",
}


def picking(kind: Kind, count: int, pick: Callable[..., int]) -> Case:
    """The result has the bits of one of the arguments."""
    inputs = [tuple(code << kind.padding for code in codes) for codes in tuples(kind, count)]
    rows = [Row(each, pick(*each), pick(*each)) for each in inputs]
    return Case((kind,) * count, kind, rows).first(4 * _FEW)


def _also_the_old_value(case: Callable[[], Case], is_short: bool) -> Case:
    stored = case().first(_FEW) if is_short else case()
    old = [Row(r.inputs, r.inputs[0], r.inputs[0], choices=FLAG) for r in stored.first(_FEW).rows]
    return replace(stored, rows=[*stored.rows, *old])


def memory(subject: Kind | Pack) -> Iterator[Wanted]:
    kind = subject.lane if isinstance(subject, Pack) else subject

    def wanted(stem: str, case: Callable[[], Case], form: str) -> Wanted:
        made = (lambda: case().in_lanes(subject)) if isinstance(subject, Pack) else case
        return Wanted(f"{stem}_{subject.name}", made, f"(*{{cell}} = {{0}}, {form})")

    loaded, stored = partial(picking, kind, 1, int), partial(picking, kind, 2, lambda _, b: b)
    for hint in ("nc", "ca", "cg", "cs", "lu", "cv"):
        # One that is not coherent may miss a store of the same kernel, so it reads the input.
        form = "{bits}{f}({cell}){end}"
        yield _from_the_row(subject) if hint == "nc" else wanted(f"load_{hint}", loaded, form)
    for hint in ("wb", "cg", "cs", "wt"):
        yield wanted(f"store_{hint}", stored, "{f}({cell}, {1}), {bits}*{cell}{end}")
    updates = {name: values(kind)[name] for name in ("add", "sub", "min", "max")}
    updates["exch"] = stored
    updates["cas"] = partial(picking, kind, 3, lambda old, guess, new: new if old == guess else old)
    for name, case in updates.items():
        given = "{1}, {2}" if name == "cas" else "{1}"
        for suffix, more in _ORDERS.items():
            call = f"{{bits}}{{f}}({{cell}}, {given}{more}){{end}}"
            form = f"a = {call}, d & {FLAG} ? a : {{bits}}*{{cell}}{{end}}"
            yield wanted(
                f"atomic_{name}{suffix}", partial(_also_the_old_value, case, not more), form
            )


def _from_the_row(subject: Kind | Pack) -> Wanted:
    """The cell starts as the row's second and third inputs, which here repeat one byte."""
    kind = subject.lane if isinstance(subject, Pack) else subject
    size = kind.stride if isinstance(subject, Pack) else kind.width
    words = [byte * 0x0101010101010101 for byte in (0x00, 0x55, 0xAA, 0xFF)]
    rows = [Row((0, word, word), word % 2**size, word % 2**size) for word in words]
    form = "{bits}{f}({cell}){end}"
    return Wanted(f"load_nc_{subject.name}", lambda: Case((), subject, rows), form)
