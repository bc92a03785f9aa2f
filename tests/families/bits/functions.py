from ..signatures import SMALL_CLASSES, SMALLS, each, function


def typed(real, integer):
    return [
        function(f"dvm_{real}_as_{integer}", "bit_cast", integer, real),
        function(f"dvm_{integer}_as_{real}", "bit_cast", real, integer),
    ]


def compat(real, real_word, integer, integer_word):
    return [
        function(f"__{real_word}_as_{integer_word}", "bit_cast", integer, real),
        function(f"__{integer_word}_as_{real_word}", "bit_cast", real, integer),
    ]


TYPED = [
    *each(typed, ("f32", "i32"), ("f32", "u32"), ("f64", "i64"), ("f64", "u64")),
    *each(lambda kind: typed(kind, "i16") + typed(kind, "u16"), *SMALLS),
    function("dvm_lo_word_f64", "low_word", "i32", "f64"),
    function("dvm_hi_word_f64", "high_word", "i32", "f64"),
    function("dvm_words_as_f64", "join", "f64", "i32", "i32"),
]
COMPAT = [
    *compat("f32", "float", "i32", "int"),
    *compat("f32", "float", "u32", "uint"),
    *compat("f64", "double", "llong", "longlong"),
    *each(lambda kind: compat(kind, kind, "i16", "short"), *SMALL_CLASSES),
    *each(lambda kind: compat(kind, kind, "u16", "ushort"), *SMALL_CLASSES),
    function("__double2loint", "low_word", "i32", "f64"),
    function("__double2hiint", "high_word", "i32", "f64"),
    function("__hiloint2double", "join", "f64", "i32", "i32"),
]
