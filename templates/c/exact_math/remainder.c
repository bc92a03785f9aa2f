/* Exact remainders, by long division. */

/* Long division in integers. */
T FN_remainder(T x, T y) {
  dvm_i32 quotient = 0;
  return dvm_impl_divide_T(x, y, F_nearest, &quotient);
}

/* Long division in integers. */
T FN_remquo(T x, T y, DVM_GENERIC dvm_i32 *quotient) {
  const T rest = dvm_impl_divide_T(x, y, 1, quotient);
  *quotient = dvm_impl_signed_quotient_T(x, y, *quotient & 7);
  return rest;
}

/* Compares the signs. */
dvm_i32 FN_quotient(T x, T y, dvm_i32 magnitude) {
  return dvm_impl_sign_T(x) == dvm_impl_sign_T(y) ? magnitude : -magnitude;
}

/* OpenCL.std remquo, cut to CUDA's three bits of the quotient. */
T FN_remquo_spirv(T x, T y, DVM_GENERIC dvm_i32 *quotient) {
  DVM_SPIRV_BUILTIN T __spirv_ocl_remquo(T, T, dvm_i32 *);
  dvm_i32 low_bits = 0;
  const T rest = __spirv_ocl_remquo(x, y, &low_bits);
  *quotient = low_bits % 8;
  return rest;
}

/* Long division of the significands, a bit at a time. */
T FN_divide(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  const dvm_u64 infinity = dvm_impl_infinity_T();
  const dvm_u64 above = dvm_impl_magnitude_T(x);
  const dvm_u64 below = dvm_impl_magnitude_T(y);
  const int gap = dvm_impl_exponent_T(x) - dvm_impl_exponent_T(y);
  *quotient = 0;
  if (above >= infinity || below > infinity || below == 0) {
    return dvm_impl_nan_T();
  }
  if (above == 0 || below == infinity || gap < -1) {
    return x;
  }
  /* The unit is half of y's last place, so that an x in the binade below y is whole too. */
  const int unused = 52 - T_fraction_bits;
  const T_bits divisor = (T_bits)(dvm_impl_significand_T(y) >> unused << 1);
  T_bits rest = (T_bits)(dvm_impl_significand_T(x) >> unused);
  dvm_u32 digits = 0;
  for (int place = 0; place <= gap; place++) {
    rest <<= 1;
    digits = digits << 1 | (rest >= divisor);
    rest = rest >= divisor ? rest - divisor : rest;
  }
  const int up = nearest && 2 * rest + (digits & 1) > divisor;
  *quotient = (dvm_i32)(digits + (dvm_u32)up);
  return dvm_impl_pack_T(dvm_impl_sign_T(x) ^ up, up ? divisor - rest : rest,
      dvm_impl_exponent_T(y) + unused - 1, DVM_ROUNDING_RN);
}

/* 18 bits at a time. A rough digit leaves an exact rest, which the next takes up. */
T FN_long_division(T rest, T divisor, T inverse, dvm_i32 gap, DVM_GENERIC dvm_u32 *quotient) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  /* Added to a digit, this leaves it rounded in the low bits. */
  const T rounder = (T)((T_bits)3 << (T_fraction_bits - 1));
  dvm_u32 digits = 0;
  do {
    const int places = dvm_min_i32(gap, 18);
    rest *= dvm_impl_signed_T(0, (dvm_u64)(bias + places) << T_fraction_bits);
    const T digit = dvm_fma_rn_T(rest, inverse, rounder);
    rest = dvm_fma_rn_T(rounder - digit, divisor, rest);
    digits = (digits << (places & 31)) + (dvm_u32)DVM_BIT_CAST(T_bits, digit);
    gap -= places;
  } while (gap > 0);
  *quotient = digits;
  return rest;
}

/* First to a rest from 0 up to the divisor, then to the nearer end if that is wanted. */
T FN_last_digit(T rest, T divisor, dvm_bool nearest, DVM_GENERIC dvm_u32 *quotient) {
  const dvm_u32 digits = *quotient - (rest < 0);
  rest = rest < 0 ? rest + divisor : rest;
  const int up = nearest && (digits & 1 ? 2 * rest >= divisor : 2 * rest > divisor);
  *quotient = digits + (dvm_u32)up;
  return up ? rest - divisor : rest;
}

/* One step for a quotient below 2^18, and otherwise long division of the significands. */
T FN_divide_ptx(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  T rest = dvm_abs_T(x);
  T divisor = dvm_abs_T(y);
  *quotient = 0;
  if (rest * (T)(1 + nearest) < divisor) {
    return x;
  }
  /* Every special operand, and every divisor out of the estimate's range, spoils this one. */
  T inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
  const T estimate = rest * inverse;
  T unit = 1;
  dvm_u32 digits;
  if (__builtin_expect(estimate > (T)0.25F && estimate < (T)0x1p18F, 1)) {
    rest = dvm_impl_long_division_T(rest, divisor, inverse, 0, (DVM_GENERIC dvm_u32 *)&digits);
  } else if (!dvm_isfinite_T(x) || !(divisor > 0)) {
    return dvm_impl_nan_T();
  } else if (nearest && dvm_isinf_T(y)) {
    return x;
  } else {
    const T_bits fields = (T_bits)dvm_impl_infinity_T();
    const T_bits one = DVM_BIT_CAST(T_bits, (T)1);
    dvm_i32 x_bias;
    dvm_i32 y_bias;
    const T_bits above =
        DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(rest, (DVM_GENERIC dvm_i32 *)&x_bias));
    const T_bits below =
        DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(divisor, (DVM_GENERIC dvm_i32 *)&y_bias));
    const int gap =
        (int)(above >> T_fraction_bits) - x_bias - ((int)(below >> T_fraction_bits) - y_bias);
    /* y is the divisor times a power of two, which may be subnormal. */
    unit = dvm_mul_rn_T(DVM_BIT_CAST(T, below & fields),
        DVM_BIT_CAST(T, 2 * one - ((T_bits)y_bias << T_fraction_bits)));
    divisor = DVM_BIT_CAST(T, (below & ~fields) | one);
    inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
    rest = dvm_impl_long_division_T(DVM_BIT_CAST(T, (above & ~fields) | one), divisor, inverse, gap,
        (DVM_GENERIC dvm_u32 *)&digits);
  }
  rest = dvm_impl_last_digit_T(rest, divisor, nearest, (DVM_GENERIC dvm_u32 *)&digits);
  *quotient = (dvm_i32)digits;
  return dvm_mul_rn_T(rest, dvm_copysign_T(unit, x));
}

/* Long division of the fractions. */
T FN_divide_amdgcn(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  *quotient = 0;
  if (!dvm_isfinite_T(x) || !(dvm_abs_T(y) > 0)) {
    return dvm_impl_nan_T();
  }
  if (dvm_isinf_T(y) || dvm_abs_T(x) * (T)(1 + nearest) < dvm_abs_T(y)) {
    return x;
  }
  dvm_i32 above;
  dvm_i32 below;
  dvm_u32 digits;
  T rest = dvm_frexp_T(dvm_abs_T(x), (DVM_GENERIC dvm_i32 *)&above);
  const T divisor = dvm_frexp_T(dvm_abs_T(y), (DVM_GENERIC dvm_i32 *)&below);
  const T inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
  rest = dvm_impl_long_division_T(
      rest, divisor, inverse, above - below, (DVM_GENERIC dvm_u32 *)&digits);
  rest = dvm_impl_last_digit_T(rest, divisor, nearest, (DVM_GENERIC dvm_u32 *)&digits);
  *quotient = (dvm_i32)digits;
  return dvm_ldexp_T(dvm_impl_sign_T(x) ? -rest : rest, below);
}
