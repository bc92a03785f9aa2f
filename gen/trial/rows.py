"""A function's inputs and right answers, and the C that calls it on them."""

import random
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .numbers import Exact, Kind, Number, Pack

ALL_BITS = 2**64 - 1
# The last input holds a rounding mode, then a flag such as `saturate`, then the number of a lane.
FLAG, LANE = 4, 8
MODE, SATURATE, INDEX = "(dvm_rounding)(d & 3)", "d >> 2 & 1", "(dvm_u32)(d >> 3)"
_MOST_ROWS_IN_LANES = 300


class Row(NamedTuple):
    """An answer is right if its bits under `mask` lie from `low` to `high`."""

    inputs: tuple[int, ...]
    low: int
    high: int
    mask: int = ALL_BITS
    choices: int = 0


@dataclass(frozen=True)
class Call:
    """`expression` is C. It reads the inputs a to d, and the helpers of these packs."""

    name: str
    expression: str
    rows: Collection[Row]
    packs: tuple[Pack, ...] = ()


def answered(kind: Kind, code: int, *inputs: int, choices: int = 0) -> Row:
    """Any NaN is as good as another."""
    if isinstance(kind, Number) and code % kind.magnitudes in kind.nans:
        mask = ALL_BITS ^ kind.magnitudes * kind.fields.sign << kind.padding
        low, high = (nan << kind.padding for nan in (kind.nans[0], kind.nans[-1]))
        return Row(inputs, low, high, mask, choices)
    return Row(inputs, code << kind.padding, code << kind.padding, choices=choices)


def read(kind: Kind | Pack, word: str) -> str:
    """A pack has the input in the row's lane, and its opposite bits in the others."""
    if isinstance(kind, Pack):
        return f"make_{kind.name}({word}, {INDEX})"
    return f"FROM_BITS(dvm_{kind.name}, {kind.width}, {word})"


def bits_of(kind: Kind | Pack | None, value: str) -> str:
    if isinstance(kind, Pack):
        return f"lane_of_{kind.name}({value}, {INDEX})"
    return f"TO_BITS({kind.width}, {value})" if kind else f"(dvm_u64)({value} != 0)"


@dataclass(frozen=True)
class Case:
    """What a function does, whatever its name. Without a `result`, that is a truth."""

    arguments: tuple[Kind | Pack, ...]
    result: Kind | Pack | None
    rows: Collection[Row]
    more: tuple[str, ...] = ()

    def call(self, stem: str, form: str = "") -> Call:
        """In `form`, {f} is the function, {cell} a place in memory, and {0} the first argument."""
        name, kinds = f"dvm_{stem}", (*self.arguments, self.result)
        values = [read(kind, word) for kind, word in zip(self.arguments, "abc", strict=False)]
        expression = bits_of(self.result, f"{name}({', '.join([*values, *self.more])})")
        if form and self.result:
            cell = f"CELL(dvm_{self.result.name})"
            opening, _, closing = bits_of(self.result, "@").partition("@")
            expression = form.format(*values, f=name, cell=cell, bits=opening, end=closing)
        return Call(name, expression, self.rows, tuple(k for k in kinds if isinstance(k, Pack)))

    def in_lanes(self, *packs: Pack) -> "Case":
        """The same in a random lane. `packs` has one for the arguments, and one for the result."""
        draw, rows = random.Random(packs[0].name + packs[-1].name), list(self.rows)
        rows = draw.sample(rows, min(len(rows), _MOST_ROWS_IN_LANES)) + rows[-12:]
        moved = [
            r._replace(choices=r.choices + LANE * draw.randrange(packs[0].count)) for r in rows
        ]
        return replace(
            self, arguments=packs[:1] * len(self.arguments), result=packs[-1], rows=moved
        )

    def first(self, count: int) -> "Case":
        return replace(self, rows=list(self.rows)[:: 1 + len(self.rows) // count])


class Wanted(NamedTuple):
    """A function that the library may have. Its case is made only if it does."""

    stem: str
    case: Callable[[], Case]
    form: str = ""


def function(
    kind: Kind,
    tuples: Iterable[Sequence[int]],
    meaning: Callable[..., Exact],
    saturate: bool = False,
) -> Case:
    """Of values of one type. The result has that type, unless `meaning` gives a truth."""
    rows, is_truth = [], False
    for codes in tuples:
        answer = meaning(*map(kind.value, codes))
        inputs = tuple(code << kind.padding for code in codes)
        if is_truth := isinstance(answer, bool):
            rows.append(Row(inputs, int(answer), int(answer)))
        else:
            rows.append(answered(kind, kind.code(answer, saturate=saturate), *inputs))
    return Case((kind,) * len(rows[0].inputs), None if is_truth else kind, rows)
