from ..signatures import DIRECTED, MODES, REALS, SMALL_CLASSES, SMALLS, each, function

WORDS = ("i32", "u32", "i64", "u64")
CUDA_WORDS = ("i32", "u32", "llong", "ullong")
IN_CUDA_NAMES = {
    "f32": "float", "f64": "double", "i8": "char", "u8": "uchar", "i16": "short", "u16": "ushort",
    "i32": "int", "u32": "uint", "llong": "ll", "ullong": "ull",
}  # fmt: skip


def to_integer(source, result, modes=MODES):
    return [
        function(f"dvm_{source}_to_{result}_{m}", f"convert_{m}", result, source) for m in modes
    ]


def to_float(source, result, modes=MODES):
    """The name leaves the nearest mode out."""
    name = f"dvm_{source}_to_{result}"
    return [function(name + f"_{m}" * (m != "rn"), f"convert_{m}", result, source) for m in modes]


def typed_both_ways(real, integers):
    return each(lambda integer: to_integer(real, integer) + to_float(integer, real), *integers)


def typed_real(kind):
    away = each(lambda integer: to_integer(kind, integer, ["rna"]), "i32", "i64")
    return typed_both_ways(kind, WORDS) + away


def typed_small(kind):
    return [
        *typed_both_ways(kind, (*WORDS, "i16", "u16")),
        *each(lambda byte: to_integer(kind, byte), "i8", "u8"),
        *each(lambda real: to_float(real, kind, DIRECTED), *REALS),
        function(f"dvm_{kind}_to_bool", "nonzero", "bool", kind),
    ]


def cuda(source, result, modes=MODES):
    name = "2".join(IN_CUDA_NAMES.get(kind, kind) for kind in (source, result))
    return [function(f"__{name}_{m}", f"convert_{m}", result, source) for m in modes]


def cuda_both_ways(real, integers=CUDA_WORDS):
    return each(lambda integer: cuda(real, integer) + cuda(integer, real), *integers)


def cuda_small(kind):
    return [
        *cuda_both_ways(kind, (*CUDA_WORDS, "i16", "u16")),
        *each(lambda byte: cuda(kind, byte, ["rz"]), "i8", "u8"),
        *cuda("f32", kind, DIRECTED),
    ]


TYPED = each(typed_real, *REALS) + each(typed_small, *SMALLS) + to_float("f64", "f32")
TYPED += to_float("f32", "f64", ["rn"])
COMPAT = each(cuda_both_ways, *REALS) + each(cuda_small, *SMALL_CLASSES) + cuda("f64", "f32")
