"""What the rows that describe a type have in common, and those of narrow integers."""

from typing import NamedTuple

from ..base.problems import EntryError
from .entries import IntEntry, TypeEntry

POSSIBLE = (
    "[float.NAME] describes a binary float of up to 8 exponent bits and 21 fraction bits, and "
    "[int.NAME] an integer of up to 16 bits; 'packed' in either makes forms of up to 128 bits. "
    "Any other number needs a [type.NAME] with 'storage', and ops of your own"
)
_MOST_INTEGER_BITS = 16
_BYTE = 8


class Derived(NamedTuple):
    """A row's type, and the built-in classes that its fields put it in."""

    entry: TypeEntry
    joins: list[str]


def require(holds: object, key: str, cause: str) -> None:
    if not holds:
        raise EntryError(f"{key!r} {cause}", key)


def power_of_two_from(bits: int) -> int:
    return 1 << (bits - 1).bit_length()


def derive_integer(entry: IntEntry) -> Derived:
    most = _MOST_INTEGER_BITS
    require(1 <= entry.width <= most, "width", f"must be from 1 to {most}. {POSSIBLE}")
    stride = power_of_two_from(entry.width)
    width = max(_BYTE, stride)
    sign = "A signed" if entry.sign else "An unsigned"
    kind = TypeEntry(
        origin=entry.origin,
        doc=entry.doc or f"{sign} integer of {entry.width} bits, in the low ones of `bits`.",
        storage=f"u{width}",
        classes=entry.classes,
        attributes={
            "width": width,
            "bits": f"u{width}",
            "value_bits": entry.width,
            "stride": stride,
            "has_sign": int(entry.sign),
            "sum": "i32" if entry.sign else "u32",
        },
    )
    return Derived(kind, ["narrow_integer", "integer_lane"])
