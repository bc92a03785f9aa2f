from ..signatures import SMALL_CLASSES, SMALLS, binary, each, function, unary


def typed(small):
    pair = f"{small}x2"
    return [
        function(f"dvm_{small}_to_f32", "convert_rn", "f32", small),
        function(f"dvm_f32_to_{small}", "convert_rn", small, "f32"),
        function(f"dvm_f64_to_{small}", "convert_rn", small, "f64"),
        function(f"dvm_make_{pair}", "pack", pair, small, small),
        function(f"dvm_splat_{pair}", "splat", pair, small),
        function(f"dvm_low_{pair}", "low", small, pair),
        function(f"dvm_high_{pair}", "high", small, pair),
        *unary("dvm_swap_{}", "swap", pair),
        *unary("dvm_splat_low_{}", "lows", pair),
        *unary("dvm_splat_high_{}", "highs", pair),
        *binary("dvm_lows_{}", "lows", pair),
        *binary("dvm_highs_{}", "highs", pair),
    ]


def compat(small):
    pair = f"{small}2"
    return [
        function(f"__{small}2float", "convert_rn", "f32", small),
        function(f"__float2{small}", "convert_rn", small, "f32"),
        function(f"__float2{small}_rn", "convert_rn", small, "f32"),
        function(f"__double2{small}", "convert_rn", small, "f64"),
        function(f"make_{pair}", "pack", pair, small, small),
        function(f"__halves2{pair}", "pack", pair, small, small),
        function(f"__floats2{pair}_rn", "pack", pair, "f32", "f32"),
        function(f"__float2{pair}_rn", "splat", pair, "f32"),
        function(f"__{small}2{pair}", "splat", pair, small),
        function(f"__low2{small}", "low", small, pair),
        function(f"__high2{small}", "high", small, pair),
        function("__low2float", "low", "f32", pair),
        function("__high2float", "high", "f32", pair),
        *unary("__lowhigh2highlow", "swap", pair),
        *unary("__low2{}", "lows", pair),
        *unary("__high2{}", "highs", pair),
        *binary("__lows2{}", "lows", pair),
        *binary("__highs2{}", "highs", pair),
    ]


TYPED = each(typed, *SMALLS)
COMPAT = each(compat, *SMALL_CLASSES)
