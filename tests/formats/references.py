"""Right answers from other people's code: ml_dtypes for the encodings, and MPFR for rounding."""

from functools import cache

import gmpy2
import ml_dtypes
import numpy as np

DTYPES = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e4m3fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2fnuz": ml_dtypes.float8_e5m2fnuz,
    "e2m3": ml_dtypes.float6_e2m3fn,
    "e3m2": ml_dtypes.float6_e3m2fn,
    "e2m1": ml_dtypes.float4_e2m1fn,
    "e8m0": ml_dtypes.float8_e8m0fnu,
}
INTEGERS = {
    "i4": ml_dtypes.int4,
    "u4": ml_dtypes.uint4,
    "i2": ml_dtypes.int2,
    "u2": ml_dtypes.uint2,
}
FORMATS = (*DTYPES, "tf32")
SMALLS = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}
NEAREST, TO_ZERO, UP, DOWN = range(4)
TF32_PADDING = 13


def quietly(function):
    return np.errstate(all="ignore")(function)


@cache
@quietly
def values(name):
    """Of each code. ml_dtypes lacks tf32, which is a float with its low bits clear."""
    if name == "tf32":
        return (np.arange(2**19, dtype=np.uint32) << TF32_PADDING).view(np.float32).astype(float)
    if name in SMALLS:
        return np.arange(2**16, dtype=np.uint16).view(SMALLS[name]).astype(float)
    count = 2 ** ml_dtypes.finfo(DTYPES[name]).bits
    return np.arange(count, dtype=np.uint8).view(DTYPES[name]).astype(float)


@cache
def _ladder(name):
    """The finite magnitudes, rising, so that each one's place is its code."""
    every = values(name)
    unsigned = every if name == "e8m0" else every[: len(every) // 2]
    return unsigned[np.isfinite(unsigned)]


@cache
def _magnitudes(name, small, mode):
    """Each magnitude of a small float, rounded by MPFR with no limit above."""
    ladder, inputs = _ladder(name), values(small)[: 2**15]
    precision = int(np.sum((ladder >= 1) & (ladder < 2))).bit_length()
    least = int(np.log2(ladder[ladder > 0][0]))
    context = gmpy2.context(precision=precision, round=mode, emin=least + 1, subnormalize=True)
    # All that is far below the least value rounds alike, and all that is far above overflows.
    distinct, places = np.unique(
        np.clip(np.nan_to_num(inputs), 2.0 ** (least - 2), 4 * ladder[-1]), return_inverse=True
    )
    results = np.array([float(gmpy2.mpfr(x, 0, context)) for x in distinct.tolist()])
    return np.where(inputs == 0, 0, results[places])


def rounded(name, small, mode, saturate):
    """The code for each value of a small float, or -1 for a NaN."""
    ladder, every, inputs = _ladder(name), values(name), values(small)
    negative = np.signbit(inputs) & (name != "e8m0")
    outward = negative == (mode == DOWN) if mode in (UP, DOWN) else np.zeros_like(negative)
    inner = gmpy2.RoundToNearest if mode == NEAREST else gmpy2.RoundToZero
    choices = (np.tile(_magnitudes(name, small, m), 2) for m in (gmpy2.RoundUp, inner))
    codes = np.searchsorted(ladder, np.where(outward, *choices))
    beyond = every[len(ladder)]
    has_special = not np.isfinite(beyond)
    stays_finite = (
        saturate | (not has_special) | (np.isfinite(inputs) & ~outward & (mode != NEAREST))
    )
    codes = np.minimum(codes, len(ladder) - stays_finite)
    is_nan = np.isnan(beyond) & (codes == len(ladder))
    has_negative_zero = every[len(every) // 2] == 0
    codes += len(every) // 2 * (negative & ((codes > 0) | has_negative_zero))
    return np.where(
        np.isnan(inputs), -1 if has_special else len(ladder) - 1, np.where(is_nan, -1, codes)
    )


@quietly
def by_ml_dtypes(name, inputs, saturate=False):
    """The codes of floats, to the nearest."""
    limit = _ladder(name)[-1] if saturate else np.inf
    return np.clip(inputs, -limit, limit).astype(np.float32).astype(DTYPES[name]).view(np.uint8)
