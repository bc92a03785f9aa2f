"""A type's values and rounding, from its fields alone. It shares nothing with the bodies."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..model.entries import FloatEntry

NEAREST, TO_ZERO, UP, DOWN = MODES = range(4)
Exact = float | int | Fraction
_NIBBLE, _INT, _LONG = 4, 32, 64


def rounded(numerator: int, denominator: int, mode: int, negative: bool) -> int:
    """A magnitude, to an integer."""
    whole, rest = divmod(numerator, denominator)
    if mode == NEAREST:
        return whole + (2 * rest + whole % 2 > denominator)
    return whole + (rest > 0 and mode == (DOWN if negative else UP))


@dataclass(frozen=True, eq=False)
class Number:
    """A code is the bits of a value without padding, and a magnitude is one without its sign."""

    name: str
    fields: FloatEntry

    @cached_property
    def magnitudes(self) -> int:
        return int(2 ** (self.fields.exponent_bits + self.fields.fraction_bits))

    @cached_property
    def codes(self) -> int:
        return self.magnitudes << self.fields.sign

    @cached_property
    def width(self) -> int:
        used = (self.codes - 1).bit_length() + self.fields.padding_bits
        return int((self.fields.storage or "u0")[1:]) or max(8, 1 << (used - 1).bit_length())

    @property
    def padding(self) -> int:
        return self.fields.padding_bits

    @cached_property
    def stride(self) -> int:
        return _NIBBLE if self.codes << self.padding <= 2**_NIBBLE else self.width

    @cached_property
    def lowest_exponent(self) -> int:
        usual = 2 ** (self.fields.exponent_bits - 1) - 1
        return int(
            self.fields.subnormals - (usual if self.fields.bias is None else self.fields.bias)
        )

    @cached_property
    def nans(self) -> range:
        """The magnitudes that are NaN."""
        count = {"ieee": 2**self.fields.fraction_bits - 1, "all_ones": 1}.get(self.fields.nan, 0)
        return range(self.magnitudes - count, self.magnitudes)

    @cached_property
    def has_infinities(self) -> bool:
        return self.fields.nan == "ieee" or bool(self.fields.infinities)

    @cached_property
    def has_negative_zero(self) -> bool:
        return self.fields.nan != "negative_zero" and self.fields.negative_zero is not False

    @cached_property
    def largest(self) -> int:
        return self.nans.start - 1 - self.has_infinities

    @cached_property
    def top(self) -> float:
        return self.finite(self.largest)

    def finite(self, magnitude: int) -> float:
        """What a magnitude would be, were there no infinities and no NaNs."""
        per_binade = 2**self.fields.fraction_bits
        binade, steps = divmod(magnitude, per_binade)
        if binade >= self.fields.subnormals:
            binade, steps = binade - self.fields.subnormals, steps + per_binade
        return math.ldexp(steps, binade + self.lowest_exponent - self.fields.fraction_bits)

    def value(self, code: int) -> float:
        negative, magnitude = divmod(code, self.magnitudes)
        if magnitude in self.nans or (self.fields.nan, code) == ("negative_zero", self.magnitudes):
            return math.nan
        value = math.inf if magnitude > self.largest else self.finite(magnitude)
        return -value if negative and (value or self.has_negative_zero) else value

    def nan_code(self) -> int:
        if self.fields.nan == "negative_zero":
            return self.magnitudes
        return self.nans[-1] if self.nans else self.largest

    def code(self, x: Exact, mode: int = NEAREST, saturate: bool = False, random: int = 0) -> int:
        """x rounded. `random` is added to it first, in units of 2^-32 of the last place."""
        if isinstance(x, float) and math.isnan(x):
            return self.nan_code()
        negative = self.fields.sign and math.copysign(1, x) < 0
        if abs(x) == math.inf:
            magnitude = self.largest + 1
        else:
            magnitude = self._unbounded(-x if x < 0 else x, mode, negative, random)
            if mode not in (NEAREST, DOWN if negative else UP) and not random:
                magnitude = min(magnitude, self.largest)
        if magnitude > self.largest:
            if not (saturate or self.has_infinities or self.fields.nan == "none"):
                return self.nan_code()
            magnitude = self.largest + (self.has_infinities and not saturate)
        is_zero = not magnitude and self.fields.subnormals
        return magnitude + self.magnitudes * (negative and (self.has_negative_zero or not is_zero))

    def _unbounded(self, x: Exact, mode: int, negative: bool, random: int) -> int:
        precision, exponent = self.fields.fraction_bits, self.lowest_exponent
        top, bottom = x.as_integer_ratio()
        if top:
            guess = top.bit_length() - bottom.bit_length()
            exponent = max(exponent, guess - (top << max(0, -guess) < bottom << max(0, guess)))
        top, bottom = top << max(0, precision - exponent), bottom << max(0, exponent - precision)
        below = exponent - self.lowest_exponent - (not self.fields.subnormals) << precision
        # An odd number of codes below turns a tie the other way. Only without a fraction is it odd.
        odd = below % 2 * (self.fields.ties == "even")
        top += odd * bottom
        steps = rounded((top << 32) + random * bottom, bottom << 32, mode, negative)
        return max(0, steps - odd + below)


@dataclass(frozen=True, eq=False)
class Integer:
    """A code is the low bits of a value in two's complement."""

    name: str
    bits: int
    sign: bool
    padding = 0

    @property
    def codes(self) -> int:
        return 1 << self.bits

    @property
    def stride(self) -> int:
        return 1 << (self.bits - 1).bit_length()

    @property
    def width(self) -> int:
        return max(8, self.stride)

    @property
    def lowest(self) -> int:
        return -(self.codes // 2) * self.sign

    @property
    def top(self) -> int:
        return self.lowest + self.codes - 1

    def value(self, code: int) -> int:
        return code - self.codes * (code > self.top)

    def code(self, x: Exact, mode: int = NEAREST, saturate: bool = False) -> int:
        """A float that wraps is first held to the range of an int."""
        if isinstance(x, float) and math.isnan(x):
            return self.codes // 2 * (self.bits == _LONG)
        top, bottom = max(-(2**_LONG), min(x, 1 << _LONG)).as_integer_ratio()
        size = rounded(abs(top), bottom, mode, x < 0)
        whole = -size if x < 0 else size
        if saturate:
            whole = max(self.lowest, min(self.top, whole))
        elif isinstance(x, float):
            whole = max(-(2 ** (_INT - 1)), min(2 ** (_INT - 1) - 1, whole))
        return whole % self.codes


Kind = Number | Integer


@dataclass(frozen=True, eq=False)
class Pack:
    """`members` names the lanes of a pair or a vector. A packed form has only bits."""

    name: str
    lane: Kind
    count: int
    members: str = ""

    @property
    def width(self) -> int:
        return max(8, self.count * self.lane.stride)


def ieee(name: str, exponent_bits: int, fraction_bits: int) -> Number:
    return Number(name, FloatEntry(exponent_bits=exponent_bits, fraction_bits=fraction_bits))
