/* The error of a float, on a GPU. */
#pragma once

/* A wrong NaN, zero or sign is infinitely wrong. An infinity stands for 2^128 and all beyond. */
__device__ float error_in_ulp(float result, double exact) {
  if (isnan(result) || isnan(exact)) {
    return isnan(result) && isnan(exact) ? 0 : INFINITY;
  }
  if (signbit(result) != signbit(exact) || (isinf(exact) && !isinf(result))) {
    return INFINITY;
  }
  const double wanted = fmin(fabs(exact), 0x1p128), found = fmin(fabs((double)result), 0x1p128);
  const int exponent = max(-126, min(127, ilogb(wanted)));
  return __double2float_ru(scalbn(fabs(found - wanted), 23 - exponent));
}
