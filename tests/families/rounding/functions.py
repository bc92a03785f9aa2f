from ..signatures import (
    FLOATS,
    PAIR_CLASSES,
    PAIRS,
    PROMOTED,
    REALS,
    SMALL_CLASSES,
    each,
    function,
    unary,
)

NAMES = ("ceil", "floor", "trunc", "rint", "round")


def compat(name):
    return unary(f"h{name}", name, *SMALL_CLASSES) + unary(f"h2{name}", name, *PAIR_CLASSES)


def libc(name):
    of_integers = [function(name, name, "f64", kind) for kind in PROMOTED]
    return unary(name, name, *REALS) + unary(f"{name}f", name, "f32") + of_integers


TYPED = each(lambda name: unary(f"dvm_{name}_{{}}", name, *FLOATS, *PAIRS), *NAMES)
GENERIC = each(lambda name: unary(f"dvm_{name}", name, *FLOATS, *PAIRS), *NAMES)
COMPAT = each(compat, *NAMES)
LIBC = each(libc, *NAMES)
