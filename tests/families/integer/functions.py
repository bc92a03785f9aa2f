from ..signatures import binary, each, function, ternary, unary

FUNNELS = ("l", "lc", "r", "rc")


def typed_word(kind):
    return [
        *(function(f"dvm_{n}_{kind}", n, "i32", kind) for n in ("popcount", "clz", "ffs")),
        *unary("dvm_reverse_bits_{}", "reverse_bits", kind),
        function(f"dvm_fns_{kind}", "fns", "i32", kind, "u32", "i32"),
        function(f"dvm_bit_extract_{kind}", "bit_extract", kind, kind, "u32", "u32"),
        function(f"dvm_bit_insert_{kind}", "bit_insert", kind, kind, kind, "u32", "u32"),
    ]


def of_32_bits(kind, name):
    """A * in the name stands for the operation."""
    return [
        *each(lambda n: binary(name.replace("*", n), n, kind), "hadd", "rhadd", "mul24", "mulhi"),
        function(name.replace("*", "sad"), "sad", "u32", kind, kind, "u32"),
    ]


TYPED = [
    *each(typed_word, "u32", "u64"),
    *each(of_32_bits, ("i32", "dvm_*_i32"), ("u32", "dvm_*_u32")),
    *binary("dvm_mulhi_{}", "mulhi", "i64", "u64"),
    *unary("dvm_reverse_bytes_{}", "reverse_bytes", "u16", "u32", "u64"),
    *each(lambda way: ternary(f"dvm_funnel_{way}_u32", f"funnel_{way}", "u32"), *FUNNELS),
    *ternary("dvm_byte_perm_u32", "byte_perm", "u32"),
    function("dvm_join_u32", "join", "u64", "u32", "u32"),
    function("dvm_lowest_bit_u64", "lowest_bit", "u32", "u64"),
]
COMPAT = [
    function("__popc", "popcount", "i32", "u32"),
    function("__popcll", "popcount", "i32", "ullong"),
    function("__clz", "clz", "i32", "i32"),
    function("__clzll", "clz", "i32", "llong"),
    *(function("__ffs", "ffs", "i32", kind) for kind in ("i32", "u32")),
    *(function("__ffsll", "ffs", "i32", kind) for kind in ("llong", "ullong", "ulong")),
    function("__lastbit_u32_u64", "lowest_bit", "u32", "ulong"),
    *unary("__brev", "reverse_bits", "u32"),
    *unary("__brevll", "reverse_bits", "ullong"),
    *unary("__nv_bswap16", "reverse_bytes", "u16"),
    *unary("__nv_bswap32", "reverse_bytes", "u32"),
    *unary("__nv_bswap64", "reverse_bytes", "ullong"),
    *ternary("__byte_perm", "byte_perm", "u32"),
    *each(lambda way: ternary(f"__funnelshift_{way}", f"funnel_{way}", "u32"), *FUNNELS),
    *each(of_32_bits, ("i32", "__*"), ("u32", "__u*")),
    *binary("__mul64hi", "mulhi", "llong"),
    *binary("__umul64hi", "mulhi", "ullong"),
    function("__fns", "fns", "u32", "u32", "u32", "i32"),
    function("__fns32", "fns", "i32", "u32", "u32", "i32"),
    function("__fns32", "fns_of_low_word", "i32", "ullong", "u32", "i32"),
    *(function("__fns64", "fns", "i32", kind, "u32", "i32") for kind in ("ullong", "ulong")),
    function("__bitextract_u32", "bit_extract", "u32", "u32", "u32", "u32"),
    function("__bitextract_u64", "bit_extract", "ullong", "ullong", "u32", "u32"),
    function("__bitextract_u64", "wide_bit_extract", "ulong", "ulong", "u32", "u32"),
    function("__bitinsert_u32", "bit_insert", "u32", "u32", "u32", "u32", "u32"),
    function("__bitinsert_u64", "bit_insert", "ullong", "ullong", "ullong", "u32", "u32"),
    function("__bitinsert_u64", "bit_insert", "ullong", "ullong", "ullong", "ullong", "ullong"),
    function("__bitinsert_u64", "wide_bit_insert", "ulong", "ulong", "ulong", "u32", "u32"),
]
