"""Reads a type that joins small_float, as stored overlays have it, as the row that it is."""

from dataclasses import replace

from ..model.entries import Attributes, FloatEntry, SpecFile, TypeEntry
from ..model.formats import LIKE_HALF, derive_format
from ..model.rows import Derived

_WIDTHS = {"u8": 8, "u16": 16}
_EXPONENT_BITS = range(2, 9)


def as_row(entry: TypeEntry, spec: SpecFile) -> tuple[FloatEntry, Derived] | None:
    """None for any other type, and for one whose faults the checks of types will name."""
    given: Attributes = {}
    for name in entry.classes:
        given |= spec.classes[name].defaults if name in spec.classes else {}
    given |= entry.attributes
    fields = [str(given.get(key)) for key in ("exponent_bits", "fraction_bits")]
    if LIKE_HALF not in entry.classes or not all(map(str.isdecimal, fields)):
        return None
    if given.get("wide") not in ("f32", "f64"):
        return None
    exponent, fraction = map(int, fields)
    width = _WIDTHS.get(entry.storage or "")
    if not fraction or exponent not in _EXPONENT_BITS or 1 + exponent + fraction != width:
        return None
    row = FloatEntry(
        origin=entry.origin, exponent_bits=exponent, fraction_bits=fraction, classes=[LIKE_HALF]
    )
    kind, joins = derive_format(row)
    stated = {key: given[key] for key in ("width", "bits", "signed", "lanes") if key in given}
    attributes = entry.attributes | kind.attributes | stated
    return row, Derived(replace(entry, attributes=attributes), joins)
