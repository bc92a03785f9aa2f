"""Works out a number format's type, classes and attributes from its fields."""

from dataclasses import dataclass

from .entries import Attributes, FloatEntry, Spelled, TypeEntry
from .keys import keys_of
from .rows import POSSIBLE, Derived, require

# Every value is a float, and a float has two bits more, so that rounding to odd can go through it.
_FLOAT_BIAS, _FLOAT_EXPONENT_BITS, _FLOAT_FRACTION_BITS = 127, 8, 23
_HALF_BIAS, _HALF_FRACTION_BITS = 15, 10
_WIDTHS = (8, 16, 32)
_MOST_FRACTION_BITS_FOR_FLOAT_MATH = 14
LIKE_HALF = "small_float"
_NIBBLE = 4


@dataclass(frozen=True)
class _Format:
    """A code is a value's fields side by side. `largest` is that of the largest finite value."""

    entry: FloatEntry
    bias: int
    has_infinities: bool
    has_negative_zero: bool
    largest: int
    width: int

    @property
    def bits(self) -> int:
        return self.entry.sign + self.entry.exponent_bits + self.entry.fraction_bits

    @property
    def min_exponent(self) -> int:
        return self.entry.subnormals - self.bias

    @property
    def max_exponent(self) -> int:
        return (self.largest >> self.entry.fraction_bits) - self.bias

    @property
    def stride(self) -> int:
        return _NIBBLE if self.bits + self.entry.padding_bits <= _NIBBLE else self.width

    @property
    def is_ieee(self) -> bool:
        return self.entry.nan == "ieee" and self.has_negative_zero


def derive_format(entry: FloatEntry) -> Derived:
    form = _checked(entry)
    spelled = {key.field: getattr(entry, key.field) for key in keys_of(Spelled).values()}
    attributes = entry.attributes | _attributes(form)
    # Only a built-in row, which is tested on every input, may name its own wide type.
    attributes |= entry.attributes if entry.origin.built_in else {}
    if entry.compat:
        attributes.setdefault("cuda", entry.compat[0].strip("_"))
    kind = TypeEntry(
        origin=entry.origin,
        doc=entry.doc,
        storage=f"u{form.width}",
        classes=entry.classes,
        attributes=attributes,
        **spelled,
    )
    return Derived(kind, _classes(form))


def _checked(entry: FloatEntry) -> _Format:
    exponent, fraction, is_ieee = entry.exponent_bits, entry.fraction_bits, entry.nan == "ieee"
    most = _FLOAT_FRACTION_BITS - 2
    why = f"since every value must be a float. {POSSIBLE}"
    require(1 <= exponent <= _FLOAT_EXPONENT_BITS, "exponent_bits", f"must be from 1 to 8, {why}")
    require(0 <= fraction <= most, "fraction_bits", f"must be from 0 to {most}, {why}")
    require(entry.ties == "even" or not fraction, "ties", "needs a format without fraction bits")
    require(entry.padding_bits >= 0, "padding_bits", "cannot be negative")
    require(fraction or not is_ieee, "nan", "is 'ieee', which needs a fraction bit; name another")
    require(entry.infinities is not False or not is_ieee, "nan", "is 'ieee', which has infinities")
    has_two_zeros, needs = entry.sign and entry.subnormals, "needs a sign and subnormals"
    is_taken = entry.nan == "negative_zero"
    require(has_two_zeros or not is_taken, "nan", f"is 'negative_zero', which {needs}")
    require(has_two_zeros or not entry.negative_zero, "negative_zero", needs)
    require(not (is_taken and entry.negative_zero), "negative_zero", "has the code of the NaN")

    has_infinities = is_ieee or bool(entry.infinities)
    special = 1 << fraction if is_ieee else has_infinities + (entry.nan == "all_ones")
    form = _Format(
        entry,
        bias=(1 << (exponent - 1)) - 1 if entry.bias is None else entry.bias,
        has_infinities=has_infinities,
        has_negative_zero=has_two_zeros and not is_taken and entry.negative_zero is not False,
        largest=(1 << (exponent + fraction)) - 1 - special,
        width=_width(entry),
    )
    require(form.largest >> fraction > 0, "exponent_bits", "leaves no normal number")
    require(0 <= form.bias <= _FLOAT_BIAS, "bias", f"must be from 0 to {_FLOAT_BIAS}")
    require(
        form.max_exponent <= _FLOAT_BIAS,
        "exponent_bits" if entry.bias is None else "bias",
        f"makes values of 2^{form.max_exponent}, which no float holds",
    )
    is_plain = form.is_ieee and entry.bias is None and form.bits == form.width
    require(
        is_plain or LIKE_HALF not in entry.classes,
        "in",
        f"has {LIKE_HALF}, which is for IEEE's layout. Drop it: every format has half's functions",
    )
    return form


def _width(entry: FloatEntry) -> int:
    used = entry.sign + entry.exponent_bits + entry.fraction_bits + entry.padding_bits
    words = {f"u{width}": width for width in _WIDTHS}
    fitting = {word: width for word, width in words.items() if width >= used}
    require(fitting, "padding_bits", f"makes {used} bits; the most is 32")
    word = entry.storage or next(iter(fitting))
    require(word in fitting, "storage", f"must be {' or '.join(fitting)}, to hold {used} bits")
    return fitting[word]


def _classes(form: _Format) -> list[str]:
    entry = form.entry
    least = form.bias + entry.fraction_bits
    # Room for a float whose last place is that of the largest value.
    highest = form.max_exponent + _FLOAT_FRACTION_BITS + 1 - entry.fraction_bits
    has_floats_range = (entry.exponent_bits, form.bias) == (_FLOAT_EXPONENT_BITS, _FLOAT_BIAS)
    stands_apart = LIKE_HALF not in entry.classes
    is_paired = stands_apart and (2 in entry.packed or "mx_element" in entry.classes)
    is_byte_pair = is_paired and form.width == _WIDTHS[0] and form.has_negative_zero
    is_normal_half = entry.subnormals and max(least, form.max_exponent) <= _HALF_BIAS
    is_normal_half &= entry.fraction_bits <= _HALF_FRACTION_BITS and not form.has_infinities
    is_inside = entry.subnormals and max(highest, least) < _FLOAT_BIAS
    joins = {
        "number_format": stands_apart,
        "arithmetic_format": stands_apart and form.bits >= _WIDTHS[0],
        "paired_format": is_paired,
        "quad_format": is_paired and 4 in entry.packed,
        "short_format": is_inside and entry.fraction_bits > 0,
        "cut_float_format": has_floats_range and form.is_ieee,
        "exponent_format": has_floats_range and form.bits == _WIDTHS[0] and _is_scale(form),
        "cut_half_format": is_byte_pair
        and form.is_ieee
        and form.bias == form.max_exponent == _HALF_BIAS,
        "normal_half_format": is_normal_half,
        "scaled_half_format": is_normal_half and is_byte_pair and entry.fraction_bits > 0,
        "nibble_format": is_normal_half
        and form.bits == form.stride == _NIBBLE
        and entry.nan == "none"
        and form.has_negative_zero,
    }
    return [name for name, holds in joins.items() if holds]


def _is_scale(form: _Format) -> bool:
    entry = form.entry
    is_bare = not (form.has_infinities or entry.subnormals)
    return entry.nan == "all_ones" and entry.ties == "away" and is_bare


def _attributes(form: _Format) -> Attributes:
    entry, has_nan = form.entry, form.entry.nan != "none"
    all_ones = (1 << (entry.exponent_bits + entry.fraction_bits)) - 1
    # Rounding twice is harmless with twice the precision and two bits, if no result is subnormal.
    reach = max(form.max_exponent + 1, form.bias + entry.fraction_bits)
    fits_float = 2 * entry.fraction_bits + 3 <= _FLOAT_FRACTION_BITS and 2 * reach < _FLOAT_BIAS
    return {
        "width": form.width,
        "bits": f"u{form.width}",
        "signed": f"i{form.width}",
        "lanes": "",
        "exponent_bits": entry.exponent_bits,
        "fraction_bits": entry.fraction_bits,
        "padding_bits": entry.padding_bits,
        "stride": form.stride,
        "bias": form.bias,
        "has_sign": int(entry.sign),
        "has_infinities": int(form.has_infinities),
        "has_nan": int(has_nan),
        "has_subnormals": int(entry.subnormals),
        "has_one_zero": int(entry.subnormals and not form.has_negative_zero),
        "magnitude_mask": hex(all_ones),
        "sign_bit": hex((all_ones + 1) * entry.sign),
        "largest_code": hex(form.largest),
        "overflow_code": hex(form.largest + (form.has_infinities or has_nan)),
        "nan_code": hex(
            {"negative_zero": all_ones + 1, "none": form.largest}.get(entry.nan, all_ones)
        ),
        "ties_by_code": int(not entry.fraction_bits and entry.ties == "even"),
        "wide": "f32" if fits_float else "f64",
        "math": "f32" if entry.fraction_bits <= _MOST_FRACTION_BITS_FOR_FLOAT_MATH else "f64",
    }
