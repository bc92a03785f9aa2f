"""These need whole warps, and so have lists of their own. A reference that ends in _sync takes a
mask first. A * in a name stands for the operation."""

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
    each,
)

MASK = "lanemask_t"
SHUFFLED = PROMOTED + REALS + SMALL_CLASSES + PAIR_CLASSES
ARITHMETIC = {"add": "add", "min": "min", "max": "max"}
BITWISE = {"and": "and", "or": "or", "xor": "parity"}


def across(name, reference, result, *arguments, mask=None):
    if mask:
        return across(name, f"{reference}_sync", result, mask, *arguments)
    return Function(name, reference, result, arguments, "warp")


def shuffles(name, kind, mask=None):
    ways = {"idx": "i32", "up": "u32", "down": "u32", "xor": "i32"}
    return [
        across(name.replace("*", f"_{way}" * (way != "idx")), way, kind, kind, by, "i32", mask=mask)
        for way, by in ways.items()
    ]


def matches(name, kind, result, mask=None):
    return [
        across(name.replace("*", "any"), "match_any", result, kind, mask=mask),
        across(name.replace("*", "all"), "match_all", result, kind, "i32_out", mask=mask),
    ]


def reductions(name, kind, mask, operations=ARITHMETIC | BITWISE):
    return [
        across(name.replace("*", operation), reference, kind, kind, mask=mask)
        for operation, reference in operations.items()
    ]


def with_cudas_names(mask, lanes):
    return [
        across("__ballot_sync", "ballot", lanes, "i32", mask=mask),
        across("__all_sync", "all", "i32", "i32", mask=mask),
        across("__any_sync", "any", "i32", "i32", mask=mask),
        across("__uni_sync", "alike", "i32", "i32", mask=mask),
        *each(lambda kind: shuffles("__shfl*_sync", kind, mask), *SHUFFLED),
        *each(lambda kind: matches("__match_*_sync", kind, lanes, mask), *PROMOTED, *REALS),
        *reductions("__reduce_*_sync", "i32", mask, ARITHMETIC),
        *reductions("__reduce_*_sync", "u32", mask),
    ]


OWN_WARP = [
    across("dvm_warp_size", "size", "i32"),
    across("dvm_lane", "lane", "u32"),
    across("dvm_active_lanes", "active", MASK),
    *(across(f"dvm_lanes_{which}", which, MASK) for which in ("below", "own", "above")),
    *(across(f"dvm_count_below_{h}", f"count_{h}", "u32", "u32", "u32") for h in ("lo", "hi")),
    across("dvm_ballot", "ballot", MASK, "i32", mask=MASK),
    *(across(f"dvm_vote_{n}", n, "i32", "i32", mask=MASK) for n in ("all", "any", "alike")),
    *each(lambda kind: shuffles(f"dvm_shuffle*_{kind}", kind, MASK), *INTEGERS, *FLOATS, *PAIRS),
    *each(lambda kind: shuffles("dvm_shuffle*", kind, MASK), *NARROW, *PROMOTED, *FLOATS, *PAIRS),
    *each(lambda kind: matches(f"dvm_match_*_{kind}", kind, MASK, MASK), *INTEGERS[4:], *REALS),
    *each(lambda kind: reductions(f"dvm_reduce_*_{kind}", kind, MASK), "i32", "u32"),
    *each(lambda kind: reductions("dvm_reduce_*", kind, MASK), "i32", "u32"),
]
OWN_WARP32 = [
    across("dvm_warp32_lane", "lane", "u32"),
    across("dvm_warp32_active_lanes", "active", "u32"),
    *(across(f"dvm_warp32_lanes_{which}", which, "u32") for which in ("below", "own", "above")),
    *(across(f"dvm_warp32_count_below_{h}", f"count_{h}", *["u32"] * 3) for h in ("lo", "hi")),
    across("dvm_warp32_ballot", "ballot", "u32", "i32", mask="u32"),
    *(across(f"dvm_warp32_vote_{n}", n, "i32", "i32", mask="u32") for n in ("all", "any", "alike")),
    *each(lambda t: shuffles(f"dvm_warp32_shuffle*_{t}", t, "u32"), *INTEGERS[4:], *FLOATS, *PAIRS),
    *each(lambda t: matches(f"dvm_warp32_match_*_{t}", t, "u32", "u32"), *INTEGERS[4:], *REALS),
    *each(lambda kind: reductions(f"dvm_warp32_reduce_*_{kind}", kind, "u32"), "i32", "u32"),
]
CUDA_WARP = [
    across("__activemask", "active", "cuda_lanemask"),
    *with_cudas_names("u32", "cuda_lanemask"),
]
HIP_WARP = [
    across("__lane_id", "lane", "u32"),
    across("__lanemask_lt", "below", MASK),
    across("__lanemask_eq", "own", MASK),
    across("__lanemask_gt", "above", MASK),
    *(across(f"__mbcnt_{half}", f"count_{half}", "u32", "u32", "u32") for half in ("lo", "hi")),
    *with_cudas_names("ullong", "hip_lanemask"),
    across("__ballot", "ballot", "hip_lanemask", "i32"),
    across("__ballot64", "ballot", "ullong", "i32"),
    across("__all", "all", "i32", "i32"),
    across("__any", "any", "i32", "i32"),
    *each(lambda kind: shuffles("__shfl*", kind), *SHUFFLED),
    *each(lambda kind: matches("__match_*", kind, "ullong"), *PROMOTED, *REALS),
]
