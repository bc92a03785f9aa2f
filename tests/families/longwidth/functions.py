from ..signatures import PROMOTED, REALS, each, function, unary

TO_INTEGER = [
    ("lrint", "convert_rn", "long"),
    ("lround", "convert_rna", "long"),
    ("llrint", "convert_rn", "llong"),
    ("llround", "convert_rna", "llong"),
]


def overloads(prefix):
    return [
        *unary(f"{prefix}abs", "abs", "i32", "long", "llong", *REALS),
        *unary(f"{prefix}labs", "abs", "long"),
        *unary(f"{prefix}llabs", "abs", "llong"),
        *(function(f"{prefix}scalbln", "scalbn", kind, kind, "long") for kind in REALS),
        *(
            function(prefix + name, reference, result, kind)
            for name, reference, result in TO_INTEGER
            for kind in REALS
        ),
    ]


def only_in_libc(name, reference, result):
    of_integers = [function(name, "through_double", result, kind) for kind in PROMOTED]
    return [function(f"{name}f", reference, result, "f32"), *of_integers]


TYPED = [
    *unary("dvm_abs_{}", "abs", "i32", "i64", *REALS),
    *(function(f"dvm_scalbn_{x}_{n}", "scalbn", x, x, n) for x in REALS for n in ("i32", "i64")),
]
GENERIC = overloads("dvm_")
LIBC = [
    *overloads(""),
    *each(only_in_libc, *TO_INTEGER),
    function("scalblnf", "scalbn", "f32", "f32", "long"),
]
