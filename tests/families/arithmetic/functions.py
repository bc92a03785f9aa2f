from ..signatures import MODES, REALS, closed, each, unary

ARITY = {"add": 2, "sub": 2, "mul": 2, "div": 2, "rcp": 1, "sqrt": 1, "fma": 3}
BESIDE_FMA = [operation for operation in ARITY if operation != "fma"]


def in_every_mode(name, operation, *types):
    """A * in the name stands for the mode."""
    count = ARITY[operation]
    return each(lambda m: closed(count, name.replace("*", m), f"{operation}_{m}", *types), *MODES)


TYPED = [
    *each(lambda name: in_every_mode(f"dvm_{name}_*_{{}}", name, *REALS), *ARITY),
    *unary("dvm_rsqrt_rn_f32", "rsqrt", "f32"),
]
GENERIC = each(lambda name: in_every_mode(f"dvm_{name}_*", name, *REALS), *ARITY)
COMPAT = [
    *each(lambda name: in_every_mode(f"__f{name}_*", name, "f32"), *BESIDE_FMA),
    *each(lambda name: in_every_mode(f"__d{name}_*", name, "f64"), *BESIDE_FMA),
    *in_every_mode("__fmaf_*", "fma", "f32"),
    *in_every_mode("__fmaf_ieee_*", "fma", "f32"),
    *in_every_mode("__fma_*", "fma", "f64"),
    *unary("__frsqrt_rn", "rsqrt", "f32"),
]
