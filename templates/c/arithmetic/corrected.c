/* Quotients and roots, from an estimate that its residual corrects. */

/* An estimate, corrected by its exact residual. Extreme exponents take long division. */
T FN_div(T a, T b) {
  const T x = dvm_impl_abs_T(a);
  const T y = dvm_impl_abs_T(b);
  /* Within the middle half of the exponents, nothing below overflows or underflows. */
  const T_bits least = ((T_bits)1 << (T_width - 3)) + ((T_bits)2 << T_fraction_bits);
  const T_bits span = ((T_bits)1 << (T_width - 2)) - ((T_bits)4 << T_fraction_bits);
  if (DVM_BIT_CAST(T_bits, x) - least >= span || DVM_BIT_CAST(T_bits, y) - least >= span) {
    return dvm_impl_long_div_T(a, b);
  }
  const T inverse = 1 / y;
  const T rough = x * inverse;
  const T close = dvm_fma_rn_T(dvm_fma_rn_T(-rough, y, x), inverse, rough);
  const T rest = dvm_fma_rn_T(-close, y, x);
  const T other = dvm_impl_step_T(close, rest < 0 ? -1 : 1);
  const T best = dvm_impl_abs_T(dvm_fma_rn_T(-other, y, x)) < dvm_impl_abs_T(rest) ? other : close;
  return dvm_impl_signed_T(dvm_impl_sign_T(a) ^ dvm_impl_sign_T(b), DVM_BIT_CAST(T_bits, best));
}

/* One Newton step from the reciprocal root. */
T FN_close_sqrt(T x) {
  const T inverse = dvm_impl_rough_rsqrt_T(x);
  const T rough = x * inverse;
  return dvm_fma_rn_T(dvm_fma_rn_T(-rough, rough, x), inverse / 2, rough);
}

/* An estimate, or the neighbour that the residuals point to. */
T FN_sqrt(T x) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x);
  /* Scaling keeps the residuals from underflowing. */
  const T scale = (T)((T_bits)1 << (T_width - 1)) * 2;
  const int tiny = (T_signed)bits < (T_signed)1 << (T_width - 3);
  const T square = tiny ? x * (scale * scale) : x;
  const T close = dvm_impl_close_sqrt_T(square);
  const T below = dvm_impl_step_T(close, -1);
  const T above = dvm_impl_step_T(close, 1);
  /* No float lies between the product of two neighbours and the square of their midpoint. */
  T root = dvm_fma_rn_T(-below, close, square) <= 0 ? below : close;
  root = dvm_fma_rn_T(-above, close, square) > 0 ? above : root;
  root = tiny ? root * (1 / scale) : root;
  /* The steps above leave a special x right only if the estimate does, and NaNs are honoured. */
  if (TRUSTED ? 1 : bits - 1 < (T_bits)dvm_impl_infinity_T() - 1) {
    return root;
  }
  return bits > (T_bits)1 << (T_width - 1) ? dvm_impl_nan_T() : x;
}

/* An estimate and a second-order step, which rounds correctly from within one place. */
dvm_f32 FN_rsqrt(dvm_f32 x) {
  const dvm_u32 bits = DVM_BIT_CAST(dvm_u32, x);
  /* Scaling keeps the square of the estimate, and its error, normal. */
  const dvm_f32 scale = (dvm_i32)bits < 0x3f800000 ? 4294967296.0F : 1 / 4294967296.0F;
  const dvm_f32 square = dvm_mul_rn_f32(dvm_mul_rn_f32(x, scale), scale);
  const dvm_f32 rough = dvm_impl_rough_rsqrt_f32(square);
  dvm_f32 y = rough;
  for (int step = 0; step < STEPS; step++) {
    const dvm_f32 high = dvm_mul_rn_f32(y, y);
    const dvm_f32 low = dvm_fma_rn_f32(y, y, -high);
    const dvm_f32 error = dvm_fma_rn_f32(-square, low, dvm_fma_rn_f32(-square, high, 1));
    y = dvm_fma_rn_f32(dvm_mul_rn_f32(y, error), dvm_fma_rn_f32(error, 0.375F, 0.5F), y);
  }
  return dvm_mul_rn_f32(bits - 1 < 0x7f7fffff ? y : rough, scale);
}
