from ..signatures import (
    PAIR_CLASSES,
    PAIRS,
    SMALL_CLASSES,
    SMALLS,
    binary,
    each,
    function,
    ternary,
    unary,
)

ORDERED = ("eq", "ne", "lt", "le", "gt", "ge")
TESTS = (*ORDERED, *(f"{test}u" for test in ORDERED))
SATURATING = ("add", "sub", "mul")


def basics(kind, suffix=""):
    return [
        *each(lambda name: binary(f"dvm_{name}{suffix}", f"{name}_rn", kind), *SATURATING, "div"),
        *ternary(f"dvm_fma{suffix}", "fma_rn", kind),
        *unary(f"dvm_neg{suffix}", "neg", kind),
    ]


def typed(kind):
    return [
        *basics(kind, "_{}"),
        *unary("dvm_abs_{}", "abs", kind),
        *unary("dvm_saturate_{}", "saturate", kind),
        *each(lambda name: binary(f"dvm_{name}_sat_{{}}", f"{name}_to_unit", kind), *SATURATING),
        *ternary("dvm_fma_sat_{}", "fma_to_unit", kind),
        *ternary("dvm_fma_relu_{}", "fma_relu", kind),
    ]


def typed_small(kind):
    return [
        *typed(kind),
        *(function(f"dvm_{test}_{kind}", test, "bool", kind, kind) for test in TESTS),
        function(f"dvm_isnan_{kind}", "isnan", "bool", kind),
        function(f"dvm_isinf_{kind}", "signed_isinf", "i32", kind),
    ]


def typed_pair(kind):
    return [
        *typed(kind),
        *(function(f"dvm_{t}_{kind}", t, kind, kind, kind) for t in TESTS),
        *(function(f"dvm_{t}_mask_{kind}", f"ones_if_{t}", "u16x2", kind, kind) for t in TESTS),
        *(function(f"dvm_both_{t}_{kind}", f"both_{t}", "bool", kind, kind) for t in TESTS),
        *unary("dvm_isnan_{}", "isnan", kind),
        *unary("dvm_isinf_{}", "isinf", kind),
        *ternary("dvm_cmadd_{}", "cmadd", kind),
    ]


def compat(kind, two, both):
    """harness/calls.py turns operator_add and its kin into the operators."""

    def spellings(name):
        return [
            *binary(f"__h{name}{two}", f"{name}_rn", kind),
            *binary(f"__h{name}{two}_rn", f"{name}_rn", kind),
            *binary(f"__h{name}{two}_sat", f"{name}_to_unit", kind),
        ]

    return [
        *each(spellings, *SATURATING),
        *binary(f"__h{two}div", "div_rn", kind),
        *ternary(f"__hfma{two}", "fma_rn", kind),
        *ternary(f"__hfma{two}_sat", "fma_to_unit", kind),
        *ternary(f"__hfma{two}_relu", "fma_relu", kind),
        *unary(f"__hneg{two}", "neg", kind),
        *unary(f"__habs{two}", "abs", kind),
        *each(lambda name: binary(f"operator_{name}", f"{name}_rn", kind), *SATURATING, "div"),
        *unary("operator_neg", "neg", kind),
        *(
            function(f"operator_{test}", both + test.replace("ne", "neu"), "bool", kind, kind)
            for test in ORDERED
        ),
    ]


def compat_small(kind):
    return [
        *compat(kind, "", ""),
        *(function(f"__h{test}", test, "bool", kind, kind) for test in TESTS),
        function("__hisnan", "isnan", "bool", kind),
        function("__hisinf", "signed_isinf", "i32", kind),
    ]


def compat_pair(kind):
    return [
        *compat(kind, "2", "both_"),
        *(function(f"__h{t}2", t, kind, kind, kind) for t in TESTS),
        *(function(f"__h{t}2_mask", f"ones_if_{t}", "u16x2", kind, kind) for t in TESTS),
        *(function(f"__hb{t}2", f"both_{t}", "bool", kind, kind) for t in TESTS),
        *unary("__hisnan2", "isnan", kind),
        *unary("__hisinf2", "isinf", kind),
        *ternary("__hcmadd", "cmadd", kind),
    ]


TYPED = each(typed_small, *SMALLS) + each(typed_pair, *PAIRS)
GENERIC = each(basics, *SMALLS, *PAIRS)
COMPAT = each(compat_small, *SMALL_CLASSES) + each(compat_pair, *PAIR_CLASSES)
