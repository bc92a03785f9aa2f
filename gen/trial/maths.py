"""The approximate functions of a format, on every input if it has at most 16 bits."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from .inputs import is_used, tuples
from .numbers import Number
from .rows import Case, Row, Wanted, answered

_MOST_CODES = 2**16
# A result is the nearest value to a number within 2^-6 of a last place of the true one.
_SLACK_BITS = 6


def _logarithm(of: Callable[[float], float], pole: float = 0) -> Callable[[float], float]:
    return lambda x: -math.inf if x == pole else of(x)


def _sinpi(x: float) -> float:
    rest = math.remainder(x, 2)
    rest = math.copysign(1, rest) - rest if abs(rest) > 1 / 2 else rest
    return math.sin(math.pi * rest) or math.copysign(0, x)


def _power(x: float, y: float) -> float:
    sign = math.copysign(1, x) if math.isfinite(y) and y % 2 == 1 else 1
    try:
        return sign * math.inf if x == 0 and y < 0 else math.pow(x, y)
    except OverflowError:
        return sign * math.inf


_NAMED = ("sin", "cos", "tan", "asin", "acos", "atan", "cosh", "tanh", "asinh", "acosh")
_NAMED_TOO = ("exp", "exp2", "expm1", "cbrt", "erf", "erfc")
_OF_ONE: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in (*_NAMED, *_NAMED_TOO)},
    **{name: _logarithm(getattr(math, name)) for name in ("log", "log2", "log10")},
    "log1p": _logarithm(math.log1p, -1),
    "exp10": partial(math.pow, 10),
    "sinh": lambda x: math.sinh(max(-700, min(x, 700))) if math.isfinite(x) else x,
    "atanh": lambda x: x * math.inf if abs(x) == 1 else math.atanh(x),
    "rsqrt": lambda x: 1 / math.sqrt(x) if x else math.copysign(math.inf, x),
    "sinpi": _sinpi,
    "cospi": lambda x: math.sin(math.pi * (1 / 2 - abs(math.remainder(x, 2)))),
    "tanh_approx": math.tanh,
}
_OF_TWO: dict[str, Callable[..., float]] = {
    "atan2": math.atan2,
    "hypot": math.hypot,
    "pow": _power,
}


@dataclass(frozen=True)
class _Rows:
    """Made as they are read, since there may be millions."""

    kind: Number
    inputs: Sequence[Sequence[int]]
    meaning: Callable[..., float]

    def __len__(self) -> int:
        return len(self.inputs)

    def __contains__(self, row: object) -> bool:
        return any(row == each for each in self)

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self.inputs)

    def _row(self, codes: Sequence[int]) -> Row:
        kind = self.kind
        try:
            y = self.meaning(*map(kind.value, codes))
        except ValueError:
            y = math.nan
        except OverflowError:
            y = math.inf
        size = max(abs(y), 2.0**kind.lowest_exponent) if math.isfinite(y) and y else 0
        slack = math.ldexp(size, -kind.fields.fraction_bits - _SLACK_BITS)
        sizes = (max(abs(y) - slack, 0), abs(y) + slack)
        low, high = (kind.code(math.copysign(each, y)) for each in sizes)
        inputs = tuple(code << kind.padding for code in codes)
        if low == high:
            return answered(kind, low, *inputs)
        if high == low + 1:
            return Row(inputs, low << kind.padding, high << kind.padding)
        # The two lie far apart, as a zero without a sign or a NaN may. They share their other bits.
        shared = ~(low ^ high) % kind.magnitudes << kind.padding
        wanted = low << kind.padding & shared
        return Row(inputs, wanted, wanted, shared)


def _case(kind: Number, count: int, meaning: Callable[..., float]) -> Case:
    inputs = tuples(kind, count)
    if count == 1 and kind.codes <= _MOST_CODES:
        inputs = [(code,) for code in range(kind.codes) if is_used(kind, code)]
    return Case((kind,) * count, kind, _Rows(kind, inputs, meaning))


def maths(kind: Number) -> Iterator[Wanted]:
    for count, meanings in enumerate((_OF_ONE, _OF_TWO), start=1):
        for name, meaning in meanings.items():
            for prefix in ("", "portable_"):
                yield Wanted(f"{prefix}{name}_{kind.name}", partial(_case, kind, count, meaning))
