"""Error bounds as the spec writes them: "9 ulp for |x| < 8; 4 ulp or 2^-20 absolute (a remark)"."""

import math
import re
from dataclasses import dataclass

EXACT = ("exact", "correctly rounded")
GRAMMAR = (
    "clauses such as '9 ulp for |x| < 8; 4 ulp or 2^-20 absolute', in ulp, absolute or relative"
)

_NUMBER = r"-?(?:2\^-?\d{1,3}(?:\.\d+)?|\d+(?:\.\d+)?(?:e-?\d+)?)"
_LIMIT = re.compile(rf"({_NUMBER})(?: \+ ({_NUMBER}) \|(\w+)\|)? (ulp|absolute|relative)", re.ASCII)
_RANGE = re.compile(
    rf"(?:({_NUMBER}) (<=?) )?(\|?)([a-z]\w*)\3(?: ([<>]=?) ({_NUMBER}))?", re.ASCII
)
_REMARK = re.compile(r" \([^()]*\)$")


@dataclass(frozen=True)
class Limit:
    """An error of `base`, and `slope` more for each unit of the parameter's magnitude."""

    unit: str
    base: float
    slope: float = 0.0
    parameter: str | None = None


@dataclass(frozen=True)
class Range:
    """The parameter, or its magnitude, lies from `low` to `high`, both included."""

    parameter: str
    magnitude: bool
    low: float
    high: float


@dataclass(frozen=True)
class Clause:
    """Within all of `domain`, one of `limits` is met. With no limits, nothing is promised."""

    limits: tuple[Limit, ...]
    domain: tuple[Range, ...]

    @property
    def parameters(self) -> set[str]:
        named = (*(r.parameter for r in self.domain), *(limit.parameter for limit in self.limits))
        return set(filter(None, named))


def parse(text: str) -> list[Clause] | None:
    """The clauses, of which the first whose domain fits applies. None if the text is prose."""
    try:
        return [_clause(part) for part in _REMARK.sub("", text).split("; ")]
    except ValueError:
        return None


def _clause(text: str) -> Clause:
    limits, _, domain = text.partition(" for ")
    ranges = tuple(map(_range, domain.split(" and "))) if domain else ()
    if limits in EXACT:
        return Clause((Limit("exact", 0.0),), ranges)
    return Clause(() if limits == "unbounded" else tuple(map(_limit, limits.split(" or "))), ranges)


def _number(text: str) -> float:
    sign, power, exponent = text.partition("2^")
    return float(f"{sign}1") * math.pow(2, float(exponent)) if power else float(text)


def _limit(text: str) -> Limit:
    if not (match := _LIMIT.fullmatch(text)):
        raise ValueError(text)
    base, slope, parameter, unit = match.groups()
    return Limit(unit, _number(base), _number(slope or "0"), parameter)


def _range(text: str) -> Range:
    match = _RANGE.fullmatch(text)
    if not match or not (match[1] or match[6]):
        raise ValueError(text)
    before, first, bar, parameter, second, after = match.groups()
    low, high = -math.inf, math.inf
    if before:
        low = _end(before, first, math.inf)
    if after and second.startswith(">"):
        low = _end(after, second, math.inf)
    elif after:
        high = _end(after, second, -math.inf)
    return Range(parameter, bool(bar), low, high)


def _end(number: str, comparison: str, inward: float) -> float:
    return _number(number) if "=" in comparison else math.nextafter(_number(number), inward)
