"""Whether values of given types fit a C operator, a cast or another op's parameters."""

from .problems import EntryError
from .typesys import Signature, Type

_BITWISE = ("&", "|", "^")
BINARY_OPERATORS = ("+", "-", "*", "/", *_BITWISE, "<", "<=", ">", ">=", "==", "!=")


def check_values(signature: Signature, key: str) -> None:
    if signature.returns_pointer or any(p.pointer for p in signature.parameters):
        raise EntryError(f"{key!r} works on values, and 'sig' has a pointer", key)


def check_same_size(source: Type, result: Type, key: str) -> None:
    """For the reinterpretation of bits."""
    if source.is_void != result.is_void or source.layout.differs_in_size(result.layout):
        sizes = [f"{kind.name} has {kind.layout.width or 'no'} bits" for kind in (source, result)]
        raise EntryError(f"{key!r} needs types of one size, but {' and '.join(sizes)}", key)


def check_pointee(given: Type, wanted: Type, key: str) -> None:
    """What a pointer points to is never converted. Only `as_bits` may reinterpret it."""
    if given.is_void or wanted.is_void:
        return
    check_same_size(given, wanted, key)
    if key != "as_bits" and given.layout.is_float != wanted.layout.is_float:
        raise EntryError(
            f"{key!r} cannot convert a pointer to {given.name} to one to {wanted.name}", key
        )


def check_operator(operator: str, signature: Signature) -> None:
    """For a binary operator or a cast, on the compiler's own types."""
    result, *operands = signature.types
    for kind in signature.types:
        if kind.is_opaque:
            raise EntryError(f"'operator' {operator} does not work on {kind.name}", "operator")
    floats = [kind for kind in operands if (kind.lane or kind).layout.is_float]
    if operator in _BITWISE and floats:
        raise EntryError(f"'operator' {operator} takes integers, not {floats[0].name}", "operator")
    packed = next((kind for kind in (*operands, result) if kind.lane), None)
    if packed is None:
        return
    # C spreads a scalar over the lanes, and casts a vector by its bits alone.
    gives = packed if packed in operands else operands[0]
    for kind in operands:
        if not (kind in (gives, packed.lane) or _is_narrower(kind, packed.lane or packed)):
            raise EntryError(
                f"'operator' {operator} cannot mix {kind.name} and {packed.name}", "operator"
            )
    if gives is not result and not result.is_void:
        other = result if gives is packed else gives
        if other.is_struct or other.layout.is_float:
            raise EntryError(f"'operator' cannot convert {gives.name} to {result.name}", "operator")
        check_same_size(gives, result, "operator")


def _is_narrower(kind: Type, lane: Type) -> bool:
    return (kind.layout.width or 0) < (lane.layout.width or 0)
