from ..signatures import (
    FLOATS,
    INTEGERS,
    NARROW,
    PAIR_CLASSES,
    PAIRS,
    PROMOTED,
    REALS,
    SMALL_CLASSES,
    Function,
)

OF_ANY_NUMBER = ("add", "sub", "exch", "min", "max", "cas")
OF_INTEGERS = ("and", "or", "xor", "inc", "dec")
SCOPES = {"": "DEVICE", "_block": "BLOCK", "_system": "SYSTEM"}


def atomic(name, operation, kind, scope="DEVICE"):
    """With the scope ANY, the order and the scope of an explicit form vary at run time."""
    return Function(name, f"_{operation}", kind, (kind,) * 3, "atomic", scope)


def operations(integers, floats, pairs):
    return [
        *((operation, kind) for operation in OF_ANY_NUMBER for kind in integers + floats),
        *((operation, kind) for operation in OF_INTEGERS for kind in integers),
        *(("add", kind) for kind in pairs),
    ]


TYPED = [
    *(
        atomic(f"dvm_atomic_{operation}{form}_{kind}", operation, kind, scope)
        for operation, kind in operations(INTEGERS, FLOATS, PAIRS)
        for form, scope in (SCOPES | {"_explicit": "ANY"}).items()
    ),
    *(atomic(f"dvm_atomic_add_unsafe_{kind}", "add", kind) for kind in REALS),
]
GENERIC = [
    *(
        atomic(f"dvm_atomic_{operation}{form}", operation, kind, scope)
        for operation, kind in operations(NARROW + PROMOTED, FLOATS, PAIRS)
        for form, scope in (SCOPES | {"_explicit": "DEVICE"}).items()
    ),
    *(atomic("dvm_atomic_add_unsafe", "add", kind) for kind in REALS),
]
COMPAT = [
    *(
        atomic(f"atomic{operation.title().replace('Cas', 'CAS')}{form}", operation, kind, scope)
        for operation, kind in operations(NARROW + PROMOTED, REALS + SMALL_CLASSES, PAIR_CLASSES)
        for form, scope in SCOPES.items()
    ),
    *(
        atomic(f"{how}Atomic{operation.title()}", operation, kind)
        for how in ("safe", "unsafe")
        for operation in ("add", "min", "max")
        for kind in REALS
    ),
    *(atomic("unsafeAtomicAdd", "add", kind) for kind in PAIR_CLASSES),
]
