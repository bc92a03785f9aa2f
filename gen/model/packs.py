"""Works out the packed forms of a type: structs whose bits hold several of its values."""

from collections.abc import Callable, Iterable, Mapping

from ..base.problems import Origin
from .entries import Attributes, TypeEntry
from .rows import Derived, power_of_two_from, require

MOST_BITS = 128
COUNTS = tuple(2**power for power in range(1, MOST_BITS.bit_length()))
_BYTE, _WORD = 8, 64


def counts_of(lane: TypeEntry, wanted: Iterable[int]) -> set[int]:
    """A form of 128 bits is made of two of half its size, so that one comes with it."""
    stride = lane.attributes.get("stride")
    require(stride, "of", "must be a number format, or an integer of at most 16 bits")
    counts = set(wanted)
    for count in sorted(counts):
        bits = count * int(stride or 0)
        require(bits <= MOST_BITS, "packed", f"makes a type of {bits} bits; the most is 128")
        require(count in COUNTS, "packed", f"has {count}; a count is 2, 4, 8, 16 and so on")
        counts |= {count // 2} if bits == MOST_BITS else set()
    return counts


def derive_pack(
    name: str,
    lane: TypeEntry,
    count: int,
    forms: Mapping[int, str],
    origin: Origin,
    is_in: Callable[[str], bool],
) -> Derived:
    """`forms` names the type for each count, and `is_in` knows the lane's built-in classes."""
    stride = int(lane.attributes["stride"])
    width = max(_BYTE, power_of_two_from(count * stride))
    is_double, is_integer = width == MOST_BITS, is_in("integer_lane")
    value_bits = int(lane.attributes.get("value_bits", stride))
    attributes: Attributes = {"width": width, "count": count, "stride": stride}
    attributes |= {"lowest_bits": hex(sum(1 << n * stride for n in range(count)) % 2**_WORD)}
    attributes |= {} if is_double else {"bits": f"u{width}"}
    attributes |= {"half": half} if (half := {1: name, **forms}.get(count // 2)) else {}
    joins = {
        "pack": True,
        "packed_format": not is_integer,
        "packed_integer": is_integer,
        "word_pack": not is_double,
        "double_pack": is_double,
        "halved_pack": half,
        "split_pack": half and count > COUNTS[0],
        "wide_split_pack": half and count > COUNTS[0] and width >= _WORD,
        "small_pack": is_in("small_float"),
        "compact_pack": not is_in("small_float"),
        "half_pack": is_in("half_float"),
        "byte_pack": is_integer and value_bits == _BYTE,
        "tiny_pack": is_integer and value_bits < _BYTE,
        "nibble_pack": is_in("nibble_format"),
    }
    kind = TypeEntry(
        origin=origin,
        doc=f"{count} values of {name}, {stride} bits apart; the first is the lowest.",
        storage=None if is_double else f"u{width}",
        halves=f"u{_WORD}" if is_double else None,
        packs=name,
        attributes=attributes,
    )
    return Derived(kind, [each for each, holds in joins.items() if holds])
