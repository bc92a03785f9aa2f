"""The functions of packed forms and pairs. Each row checks one lane."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from . import conversions
from .memory import picking
from .numbers import Integer, Pack
from .rows import FLAG, INDEX, LANE, SATURATE, Case, Row, Wanted, read
from .values import values

_IN_EACH_LANE = (
    "add",
    "sub",
    "mul",
    "div",
    "fma",
    "min",
    "max",
    "neg",
    "abs",
    "add_sat",
    "sub_sat",
)
_DOT_PRODUCTS = 400


def _lifted(case: Callable[[], Case], *packs: Pack) -> Case:
    return case().in_lanes(*packs)


def _parts(pack: Pack, half: Pack | None) -> Iterator[Wanted]:
    lane, name, middle = pack.lane, pack.name, pack.count // 2

    def same() -> Case:
        return picking(lane, 1, int).in_lanes(pack)

    beyond = (f"{INDEX} + {pack.count}",)
    yield Wanted(f"lane_{name}", lambda: replace(same(), result=lane, more=beyond))
    yield Wanted(f"splat_{name}", lambda: replace(same(), arguments=(lane,)))
    # The lane that is set is the row's own, or with the flag the next.
    rows = [
        row._replace(low=row.inputs[0], high=row.inputs[0], choices=FLAG) if place % 2 else row
        for place, row in enumerate(picking(lane, 2, lambda _, new: new).rows)
    ]
    form = f"{{bits}}{{f}}({{0}}, {INDEX} + (d >> 2 & 1), {read(lane, 'b')}){{end}}"
    yield Wanted(f"with_lane_{name}", lambda: Case((lane,), lane, rows).in_lanes(pack), form)
    part = half or lane
    own, other = (read(part, word) for word in "ab")
    halves = ", ".join(f"{INDEX} / {middle} == {n} ? {own} : {other}" for n in range(2))
    form = f"{{bits}}{{f}}({halves}){{end}}"
    yield Wanted(f"make_{name}", lambda: replace(same(), arguments=(part,)), form)

    def in_half(place: int) -> Case:
        rows = [row for row in same().rows if row.choices // LANE // middle == place]
        return Case((pack,), part, rows)

    for place, which in enumerate(("low", "high")):
        yield Wanted(f"{which}_{name}", partial(in_half, place))


def _dot(pack: Pack, lane: Integer) -> Case:
    total, draw, rows = Integer("ui"[lane.sign] + "32", 32, lane.sign), random.Random(pack.name), []
    for _ in range(_DOT_PRODUCTS):
        a, b = (draw.choice((draw.randrange(lane.codes), lane.code(lane.top))) for _ in "ab")
        others = lane.value(~a % lane.codes) * lane.value(~b % lane.codes) * (pack.count - 1)
        start, saturate = (
            draw.choice((0, 77, total.lowest + 3, total.top - 3)),
            draw.random() < 1 / 2,
        )
        code = total.code(start + lane.value(a) * lane.value(b) + others, saturate=saturate)
        choices = FLAG * saturate + LANE * draw.randrange(pack.count)
        rows.append(Row((a, b, total.code(start)), code, code, choices=choices))
    return Case((pack, pack, total), total, rows, (SATURATE,))


def packed(pack: Pack, every: Sequence[Pack]) -> Iterator[Wanted]:
    lane, name = pack.lane, pack.name
    halves = (each for each in every if each.lane is lane and 2 * each.count == pack.count)
    yield from _parts(pack, next(halves, None))
    for stem in (stem for stem in _IN_EACH_LANE if stem in values(lane)):
        yield Wanted(f"{stem}_{name}", partial(_lifted, values(lane)[stem], pack))
    if isinstance(lane, Integer):
        yield Wanted(f"dot_{name}", partial(_dot, pack, lane))
    for other in (each for each in every if each.count == pack.count):
        for source, to in ((pack, other), (other, pack)):
            both = f"{source.name}_to_{to.name}"
            for stem, case in {
                f"convert_{both}": conversions.choosing,
                both: conversions.fixed,
            }.items():
                yield Wanted(
                    stem, partial(_lifted, partial(case, source.lane, to.lane), source, to)
                )
