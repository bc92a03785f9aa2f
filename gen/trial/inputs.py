"""The codes on which functions are tried. Each choice is the same in every run."""

import itertools
import math
import random
from functools import cache

from .numbers import Kind, Number

_MOST_CODES, _SAMPLES = 256, 600


def _marks(kind: Kind) -> list[int]:
    if isinstance(kind, Number):
        marks = {0, 1, kind.code(1), kind.largest, kind.largest + 1, kind.nan_code()}
        return sorted({(m + sign) % kind.codes for m in marks for sign in (0, kind.magnitudes)})
    return sorted({kind.code(n) for n in (0, 1, -1, kind.lowest, kind.top)})


def is_used(kind: Kind, code: int) -> bool:
    """A format may leave the code of the negative zero without a meaning."""
    if not isinstance(kind, Number) or kind.fields.nan == "negative_zero":
        return True
    return kind.fields.negative_zero is not False or code != kind.magnitudes


@cache
def codes_of(kind: Kind) -> list[int]:
    """All of them, or else the ends of the range and a sample."""
    if kind.codes <= _MOST_CODES:
        return list(range(kind.codes))
    marks = [*_marks(kind), 2**kind.fields.fraction_bits if isinstance(kind, Number) else 0]
    draw = random.Random(kind.name)
    ends = {(mark + step) % kind.codes for mark in marks for step in range(-2, 3)}
    return sorted(ends.union(draw.randrange(kind.codes) for _ in range(_MOST_CODES)))


@cache
def tuples(kind: Kind, count: int) -> list[tuple[int, ...]]:
    codes, draw = codes_of(kind), random.Random(kind.name)
    found = list(itertools.product(codes, repeat=count)) if len(codes) ** count < _SAMPLES else []
    found = found or [
        *itertools.product(_marks(kind), repeat=count),
        *(tuple(draw.choices(codes, k=count)) for _ in range(_SAMPLES)),
    ]
    return [each for each in found if all(is_used(kind, code) for code in each)]


@cache
def _edges(kind: Kind) -> list[float]:
    """The magnitudes at which a rounding to it changes."""
    if isinstance(kind, Number):
        lower = [code % kind.magnitudes for code in codes_of(kind)]
        steps = [(kind.finite(magnitude), kind.finite(magnitude + 1)) for magnitude in lower]
        bottom = kind.finite(kind.fields.subnormals)
    else:
        sizes = [abs(kind.value(code)) for code in codes_of(kind)] + [kind.codes, 2**31]
        steps, bottom = [(size, size + 1) for size in sizes], 1
    near = {edge for low, high in steps for edge in (low, (low + high) / 2, high)}
    return sorted(near | {0, bottom / 2, bottom / 4, 2 * kind.top, 1e300, 1e-300, math.inf})


@cache
def around_edges(source: Kind, to: Kind) -> list[int]:
    """The codes of `source` at and beside each place where a rounding to `to` changes."""
    if source.codes <= _MOST_CODES or to.codes > source.codes:
        return codes_of(source)
    if not isinstance(source, Number):
        near = {int(min(edge, 2.0**64)) + step for edge in _edges(to) for step in (-1, 0, 1)}
        signed = {-n if n % 3 else n for n in near} | near
        return sorted({source.code(n, saturate=True) for n in signed})
    nearest = {source.code(edge) for edge in _edges(to)}
    near = {(code + step) % source.magnitudes for code in nearest for step in (-1, 0, 1)}
    codes = [m + source.magnitudes * (m % 3 == 0) * source.fields.sign for m in sorted(near)]
    specials = (source.magnitudes, source.magnitudes + source.largest + 1)
    return codes + [code % source.codes for code in specials]
