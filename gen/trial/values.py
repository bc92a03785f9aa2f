"""The exact functions of one type, with the answers that the manual promises."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from .inputs import tuples
from .numbers import UP, Exact, Integer, Kind, Number
from .rows import Case, function

Meaning = Callable[..., Exact]
_COMPARISONS: dict[str, Meaning] = {
    **{name: getattr(operator, name) for name in ("eq", "lt", "le", "gt", "ge")},
    "ne": lambda a, b: a < b or a > b,
}


def _fma(a: float, b: float, c: float) -> Exact:
    """For a zero or a special value, Python's floats are exact."""
    if not all(map(math.isfinite, (a, b, c))):
        return a * b + c
    return Fraction(a) * Fraction(b) + Fraction(c) or a * b + c


def _quotient(a: float, b: float) -> Exact:
    if b == 0:
        return a * math.copysign(math.inf, b)
    return Fraction(a) / Fraction(b) if a and math.isfinite(a) and math.isfinite(b) else a / b


def _extremum(pick: Callable[..., float], a: float, b: float) -> float:
    numbers = [x for x in (a, b) if not math.isnan(x)] or [a]
    return pick(numbers, key=lambda x: (x, math.copysign(1, x)))


def _unless_nan(meaning: Meaning, instead: Exact, *values: float) -> Exact:
    return instead if any(map(math.isnan, values)) else meaning(*values)


def _integral(whole: Callable[[float], int], x: float) -> float:
    return math.copysign(whole(x), x) if math.isfinite(x) else x


def _saturated(meaning: Meaning, *values: float) -> Exact:
    x = meaning(*values)
    return min(x, 1) if x > 0 else 0.0


def _relu(*values: float) -> Exact:
    x = _fma(*values)
    return 0.0 if x <= 0 else x


def _of_floats(kind: Number) -> list[dict[str, Meaning]]:
    """By their numbers of arguments."""
    normal = 2.0**kind.lowest_exponent
    limits = {
        "largest": kind.top,
        "lowest": -kind.top if kind.fields.sign else kind.finite(0),
        "smallest": kind.finite(kind.fields.subnormals),
        "smallest_normal": normal,
        "epsilon": kind.value(kind.code(2.0**-kind.fields.fraction_bits, UP, saturate=True)),
    }
    wholes: dict[str, Callable[[float], int]] = {
        "ceil": math.ceil,
        "floor": math.floor,
        "trunc": math.trunc,
        "rint": round,
        "round": lambda x: math.floor(abs(Fraction(x)) + Fraction(1, 2)),
    }
    of_one: dict[str, Meaning] = {
        **{name: partial(_integral, whole) for name, whole in wholes.items()},
        "isnan": math.isnan,
        "isinf": math.isinf,
        "isfinite": math.isfinite,
        "isnormal": lambda x: normal <= abs(x) < math.inf,
        "signbit": lambda x: math.copysign(1, x) < 0,
        "neg": operator.neg,
        "abs": abs,
        "sqrt": lambda x: math.nan if x < 0 else math.sqrt(x),
        "rcp": partial(_quotient, 1),
        "saturate": partial(_saturated, operator.pos),
    }
    sums: dict[str, Meaning] = {
        "add": lambda a, b: _fma(a, 1, b),
        "sub": lambda a, b: _fma(b, -1, a),
        "mul": operator.mul,
    }
    of_two: dict[str, Meaning] = {
        **sums,
        **{f"{name}_sat": partial(_saturated, meaning) for name, meaning in sums.items()},
        **_COMPARISONS,
        **{f"{name}u": partial(_unless_nan, each, True) for name, each in _COMPARISONS.items()},
        "div": _quotient,
        "std_min": min,
        "std_max": max,
    }
    for name, pick in {"min": min, "max": max}.items():
        of_two[name] = partial(_extremum, pick)
        of_two[f"{name}imum"] = partial(_unless_nan, of_two[name], math.nan)
    of_three: dict[str, Meaning] = {
        "fma": _fma,
        "fma_sat": partial(_saturated, _fma),
        "fma_relu": _relu,
    }
    return [{name: limit.__float__ for name, limit in limits.items()}, of_one, of_two, of_three]


def _of_integers(kind: Integer) -> list[dict[str, Meaning]]:
    sums = {name: getattr(operator, name) for name in ("add", "sub", "mul")}
    return [
        {"largest": kind.top.__int__, "lowest": kind.lowest.__int__},
        {"neg": operator.neg, "abs": abs},
        {
            **sums,
            **_COMPARISONS,
            "min": min,
            "max": max,
            "add_sat": sums["add"],
            "sub_sat": sums["sub"],
        },
    ]


def _case(kind: Kind, name: str, count: int, meaning: Meaning) -> Case:
    saturates = isinstance(kind, Integer) and name.endswith("_sat")
    return function(kind, tuples(kind, count), meaning, saturates)


@cache
def values(kind: Kind) -> dict[str, Callable[[], Case]]:
    """By the name of the operation."""
    by_count = _of_floats(kind) if isinstance(kind, Number) else _of_integers(kind)
    return {
        name: cache(partial(_case, kind, name, count, meaning))
        for count, meanings in enumerate(by_count)
        for name, meaning in meanings.items()
    }
