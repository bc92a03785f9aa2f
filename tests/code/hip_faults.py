"""The calls whose results in HIP 5.2's headers are not CUDA's, so that their length means nothing."""

import re

FAULTS = {
    r"__\w+2(float|double|half)_r[duz]\(|__half2\w+_r[dun]\(": "ignores the rounding mode",
    r"__\w+2u?ll_r|__double2u?int_|ll?(rint|round)f?\(": "does not saturate, or gives 0 for a NaN",
    r"__f(rsqrt|sqrt|rcp)_rn|__drcp_rn": "is approximate",
    r"__h(b?ne2?|b?(eq|lt|le|gt|ge)u2?)\(|__h\w+_sat\(|__saturatef": "is wrong for a NaN",
    r"r?normf?\(": "sums unscaled squares, so the norm of {1e200} is an infinity",
    r"jnf?\(": "recurs upward at any x, so that jn(20, 1) is far from 4e-25",
    r"pow\(float, int": "gives a float, and CUDA a double",
    r"amd_mixed_dot\(__half2": "saturates whether or not it is asked to",
    r"__hisinf\(": "loses the sign",
    r"__u?r?hadd\((unsigned )?int": "overflows",
    r"m(in|ax)\((unsigned (\w+( long)?), \3|(\w+( long)?), unsigned \5)\)": "does not convert to unsigned",
    r"atomicM(in|ax)\w*\((float|double)": "never replaces a stored NaN",
    r"(atomic|safeAtomic)(Add|Sub)\w*\((float|double)|atomic(And|Or|Xor|Min|Max)_system": (
        "loses updates to fine-grained memory, as clang 22 compiles it"
    ),
}


def is_wrong(call):
    return any(re.match(pattern, call.signature) for pattern in FAULTS)
