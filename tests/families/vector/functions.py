"""The atomics on vectors are in kernels/threads.cpp."""

from ..arithmetic.functions import in_every_mode
from ..signatures import PAIR_CLASSES, PAIRS, each, function

OPERATIONS = ("add", "mul", "fma")

TYPED = [
    *each(lambda name: in_every_mode(f"dvm_{name}_*_float2", name, "float2"), *OPERATIONS),
    *(function(f"dvm_{pair}_to_float2", "convert_rn", "float2", pair) for pair in PAIRS),
    *(function(f"dvm_float2_to_{pair}", "convert_rn", pair, "float2") for pair in PAIRS),
]
COMPAT = [
    *each(lambda name: in_every_mode(f"__f{name}2_*", name, "float2"), *OPERATIONS),
    *(function(f"__{pair}2float2", "convert_rn", "float2", pair) for pair in PAIR_CLASSES),
    *(function(f"__float22{pair}_rn", "convert_rn", pair, "float2") for pair in PAIR_CLASSES),
]
