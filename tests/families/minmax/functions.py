from itertools import product

from ..signatures import (
    FLOATS,
    INTEGERS,
    NARROW,
    PAIR_CLASSES,
    PAIRS,
    PROMOTED,
    REALS,
    SMALL_CLASSES,
    binary,
    each,
    function,
)

# Signed and unsigned, from the lowest rank up.
RANKS = [("i32", "u32"), ("long", "ulong"), ("llong", "ullong")]


def either_way(name, reference, result, a, b):
    return [function(name.format(*order), reference, result, *order) for order in ((a, b), (b, a))]


def safe_result(m, signed, unsigned):
    """The smaller of mixed signs fits the signed type, and the larger the unsigned one."""
    return signed if m == "min" else unsigned


def typed(m):
    def safe(*signs):
        return either_way(f"dvm_safe_{m}_{{}}_{{}}", f"safe_{m}", safe_result(m, *signs), *signs)

    return [
        *binary(f"dvm_{m}_{{}}", m, *INTEGERS, *FLOATS, *PAIRS),
        *binary(f"dvm_{m}imum_{{}}", f"{m}imum", *FLOATS, *PAIRS),
        *binary(f"dvm_std_{m}_{{}}", f"std_{m}", *FLOATS, *PAIRS),
        *each(safe, ("i32", "u32"), ("i64", "u64")),
    ]


def of_integers(m, name):
    """Two ranks meet in the higher."""
    found = binary(f"dvm_{name}", name, *NARROW)
    for first, second in product(RANKS, repeat=2):
        signed, unsigned = max(first, second, key=RANKS.index)
        mixed = unsigned if name == m else safe_result(m, signed, unsigned)
        results = (signed, mixed, mixed, unsigned)
        for result, arguments in zip(results, product(first, second), strict=True):
            found.append(function(f"dvm_{name}", name, result, *arguments))
    return found


def of_floats(name):
    mixed = either_way(f"dvm_{name}", name, "f64", *REALS)
    return binary(f"dvm_{name}", name, *FLOATS, *PAIRS) + mixed


def generic(m):
    return [
        *of_integers(m, m),
        *of_integers(m, f"safe_{m}"),
        *each(of_floats, m, f"{m}imum"),
        *binary(f"dvm_std_{m}", f"std_{m}", *NARROW, *PROMOTED, *FLOATS, *PAIRS),
        # Beside another type, a narrow one is an int.
        function(f"dvm_{m}", m, "i32", "i16", "i32"),
        function(f"dvm_{m}", m, "i32", "i8", "u8"),
        function(f"dvm_{m}", m, "ulong", "u16", "ulong"),
    ]


def compat(m):
    return [
        *binary(m, m, *PROMOTED, *REALS, *SMALL_CLASSES, *PAIR_CLASSES),
        *each(lambda lower, result: either_way(m, m, result, lower, result), *RANKS, REALS),
        function(m, m, "i32", "i16", "i16"),
        function(m, m, "i32", "u8", "i32"),
        *binary(f"u{m}", m, "u32"),
        *binary(f"ll{m}", m, "llong"),
        *binary(f"ull{m}", m, "ullong"),
        *binary(f"__h{m}", m, *SMALL_CLASSES),
        *binary(f"__h{m}2", m, *PAIR_CLASSES),
        *binary(f"__h{m}_nan", f"{m}imum", *SMALL_CLASSES),
        *binary(f"__h{m}2_nan", f"{m}imum", *PAIR_CLASSES),
    ]


def libc(m):
    mixed = either_way(f"f{m}", m, "f64", *REALS)
    return binary(f"f{m}", m, *REALS) + binary(f"f{m}f", m, "f32") + mixed


TYPED = each(typed, "min", "max")
GENERIC = each(generic, "min", "max")
COMPAT = each(compat, "min", "max")
LIBC = each(libc, "min", "max")
