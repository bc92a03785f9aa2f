from ..signatures import each, function

# A sum, with its vectors of bytes and of shorts.
SIGNS = [("i32", "char4", "short2"), ("u32", "uchar4", "ushort2")]


def typed(total, *vectors):
    return [
        *(function(f"dvm_{vector}_to_{total}", "bit_cast", total, vector) for vector in vectors),
        *(function(f"dvm_dot{n}_{total}", f"dot{n}", *[total] * 4, "bool") for n in (2, 4, 8)),
    ]


def compat(total, chars, shorts):
    return [
        function("__dp4a", "dp4a", total, chars, chars, total),
        function("__dp2a_lo", "dp2a_lo", total, shorts, chars, total),
        function("__dp2a_hi", "dp2a_hi", total, shorts, chars, total),
        *(
            function("amd_mixed_dot", f"dot{lanes}", total, kind, kind, total, "bool")
            for lanes, kind in ((2, shorts), (4, chars), (8, total))
        ),
    ]


TYPED = [
    *each(typed, *SIGNS),
    function("dvm_dot2_f16x2", "dot_of_halves", "f32", "f16x2", "f16x2", "f32", "bool"),
]
COMPAT = [
    *each(compat, *SIGNS),
    function("amd_mixed_dot", "dot_of_halves", "f32", "half2", "half2", "f32", "bool"),
]
