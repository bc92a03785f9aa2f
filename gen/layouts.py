"""How a type's bits are laid out, and the check that its fields agree about that."""

from collections.abc import Mapping
from dataclasses import dataclass

from .model import SpecFile, TypeEntry
from .problems import EntryError, suggestion

_NUMBERS = ("width", "exponent_bits", "fraction_bits", "has_sign")
# Attributes that name an integer of the same size, with the `has_sign` that it must have.
_COUNTERPARTS = {"bits": 0, "signed": 1, "unsigned": 0}
_PTX_REGISTER_WIDTHS = {"h": 16, "r": 32, "f": 32, "l": 64, "d": 64}
_ENUM_WIDTH = 32

Attributes = Mapping[str, str | int]


@dataclass(frozen=True)
class Layout:
    """What the spec says or implies of a type. None is unknown, and agrees with anything."""

    width: int | None = None
    exponent_bits: int | None = None
    fraction_bits: int | None = None
    has_sign: int | None = None

    @property
    def is_float(self) -> bool:
        return self.fraction_bits is not None

    def differs_in_size(self, other: "Layout") -> bool:
        return None not in (self.width, other.width) and self.width != other.width


def derive(entry: TypeEntry, attributes: Attributes, implied: Mapping[str, Layout]) -> Layout:
    """The type's own numbers, completed by what other fields imply. Each must agree with all."""
    known = {key: _number(key, attributes[key]) for key in _NUMBERS if key in attributes}
    sources = {key: f"{key!r} is {value}" for key, value in known.items()}
    for field, layout in {
        **implied,
        **({"values": Layout(_ENUM_WIDTH)} if entry.values else {}),
    }.items():
        for key in _NUMBERS:
            if (value := getattr(layout, key)) is not None:
                says = f"{field!r} makes the {key} {value}"
                if known.setdefault(key, value) != value:
                    raise EntryError(
                        f"{sources[key]}, but {says}", key if key in entry.attributes else field
                    )
                sources.setdefault(key, says)
    return Layout(**known)


def _number(key: str, value: str | int) -> int:
    lowest = int(key == "width")
    if not str(value).isdecimal() or int(value) < lowest:
        raise EntryError(f"{key!r} must be a number from {lowest} up, not {value!r}", key)
    return int(value)


def check(name: str, attributes: Attributes, layouts: Mapping[str, Layout], spec: SpecFile) -> None:
    """Holds a type to the types that its fields name, and to what its classes require."""
    entry, layout = spec.types[name], layouts[name]
    for key, has_sign in _COUNTERPARTS.items():
        if key in attributes:
            _check_counterpart(key, str(attributes[key]), has_sign, layout, layouts, spec)
    if (
        layout.width
        and entry.ptx_register
        and _PTX_REGISTER_WIDTHS[entry.ptx_register] < layout.width
    ):
        raise EntryError(f"'ptx_register' is too narrow for {layout.width} bits", "ptx_register")
    promoted = layouts.get(entry.promotes_to or "", Layout()).width
    if promoted and layout.width and promoted < layout.width:
        raise EntryError(f"'promotes_to' is too narrow for {layout.width} bits", "promotes_to")
    given = {"c": entry.c, "storage": entry.storage, **attributes}
    given |= {key: value for key, value in vars(layout).items() if value is not None}
    for class_name in entry.classes:
        for key, allowed in spec.classes[class_name].requires.items():
            _check_required(class_name, key, given.get(key), allowed, spec)
    _check_fields(layout, any("exponent_bits" in spec.classes[c].requires for c in entry.classes))


def _check_counterpart(
    key: str,
    other: str,
    has_sign: int,
    layout: Layout,
    layouts: Mapping[str, Layout],
    spec: SpecFile,
) -> None:
    if other not in spec.types:
        raise EntryError(f"unknown type in {key!r}, {other!r}{suggestion(other, spec.types)}", key)
    theirs, entry = layouts.get(other, Layout()), spec.types[other]
    if not entry.c or entry.c == "void" or theirs.is_float or theirs.has_sign == 1 - has_sign:
        wanted = "a signed" if has_sign else "an unsigned"
        raise EntryError(f"{key!r} is {other}, which is not {wanted} integer", key)
    if layout.differs_in_size(theirs):
        raise EntryError(
            f"{key!r} is {other}, of {theirs.width} bits, but the type has {layout.width}", key
        )


def _check_required(
    class_name: str, key: str, value: str | int | None, allowed: list[str | int], spec: SpecFile
) -> None:
    if value is None:
        raise EntryError(f"a member of {class_name} needs {key!r}", "in")
    classes = spec.types[value].classes if value in spec.types and isinstance(value, str) else []
    if allowed and {value, *classes}.isdisjoint(allowed):
        choices = " or ".join(map(str, allowed))
        raise EntryError(
            f"{key!r} is {value}, but in a member of {class_name} it is {choices}", key
        )


def _check_fields(layout: Layout, is_ieee: bool) -> None:
    """Only a class that requires the fields reads them. Elsewhere bits may go unused."""
    exponent, fraction, width = layout.exponent_bits, layout.fraction_bits, layout.width
    if exponent is None or fraction is None or width is None:
        return
    if exponent + fraction > width or (is_ieee and 1 + exponent + fraction != width):
        raise EntryError(
            f"a sign, {exponent} 'exponent_bits' and {fraction} 'fraction_bits' make "
            f"{1 + exponent + fraction} bits, but 'width' is {width}",
            "fraction_bits",
        )
    if is_ieee and not fraction:
        raise EntryError(
            "'fraction_bits' is 0, which leaves no encoding for a NaN", "fraction_bits"
        )
