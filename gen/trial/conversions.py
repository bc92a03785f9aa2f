"""Conversions between any two types, with the answers that the manual promises."""

import itertools
import random
from collections.abc import Callable, Iterator
from functools import cache, partial

from .inputs import around_edges
from .numbers import MODES, NEAREST, TO_ZERO, Integer, Kind, Number
from .rows import FLAG, MODE, SATURATE, Case, Row, Wanted, answered

_SUFFIXES = ("rn", "rz", "ru", "rd")


def _row(source: Kind, to: Kind, code: int, mode: int, saturate: bool) -> Row:
    answer = to.code(source.value(code), mode, saturate)
    return answered(to, answer, code << source.padding, choices=mode + FLAG * saturate)


@cache
def choosing(source: Kind, to: Kind) -> Case:
    """With a mode and `saturate`. Far from an overflow, a share of the choices is enough."""
    draw, rows = random.Random(source.name + to.name), []
    for code in around_edges(source, to):
        is_inside = isinstance(to, Number) and -to.top < source.value(code) < to.top
        for mode, saturate in itertools.product(MODES, (False, True)):
            if not is_inside or draw.random() < 1 / 4:
                rows.append(_row(source, to, code, mode, saturate))
    return Case((source,), to, rows, (MODE, SATURATE))


@cache
def fixed(source: Kind, to: Kind, mode: int = NEAREST) -> Case:
    """Only an integer saturates, and not from another."""
    saturates = isinstance(to, Integer) and isinstance(source, Number)
    rows = [_row(source, to, code, mode, saturates) for code in around_edges(source, to)]
    return Case((source,), to, rows)


def _by_mode(source: Kind, to: Kind) -> Case:
    return Case((source,), to, [row for m in MODES for row in fixed(source, to, m).rows], (MODE,))


def _by_saturation(source: Kind, to: Kind) -> Case:
    rows = [row for row in choosing(source, to).rows if row.choices % FLAG == NEAREST]
    return Case((source,), to, rows, (SATURATE,))


def _stochastic(source: Number, to: Number) -> Case:
    draw, rows = random.Random(to.name), []
    for code in around_edges(source, to):
        for noise in (2**31 - 1, 2**31, draw.randrange(1, 2**32)):
            saturate = draw.choice((False, True))
            answer = to.code(source.value(code), TO_ZERO, saturate, noise)
            rows.append(answered(to, answer, code, noise, choices=FLAG * saturate))
    return Case((source,), to, rows, ("(dvm_u32)b", SATURATE))


def _same_bits(source: Kind, to: Kind) -> Case:
    words = [n * 0x9E3779B9 % 2**source.width for n in range(8)]
    return Case((source,), to, [Row((word,), word, word) for word in words])


def conversions(source: Kind, to: Kind, is_to_c: bool) -> Iterator[Wanted]:
    """`is_to_c` says whether `to` is one of C's own types."""
    both = f"{source.name}_to_{to.name}"
    form: Callable[[Kind, Kind], Case] = choosing
    if isinstance(to, Integer) and (is_to_c or isinstance(source, Integer)):
        form = _by_mode if is_to_c else _by_saturation
    yield Wanted(f"convert_{both}", partial(form, source, to))
    yield Wanted(both, partial(fixed, source, to))
    yield Wanted(f"{source.name}_as_{to.name}", partial(_same_bits, source, to))
    for mode, suffix in zip(MODES, _SUFFIXES, strict=True):
        yield Wanted(f"{both}_{suffix}", partial(fixed, source, to, mode))
    if isinstance(source, Number) and isinstance(to, Number):
        yield Wanted(f"stochastic_{both}", partial(_stochastic, source, to))
