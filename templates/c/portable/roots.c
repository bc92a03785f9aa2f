/* The reciprocal square root, the cube root and the hypotenuse. */

/* Two roundings. */
T FN_rsqrt_estimate(T x) {
  return dvm_rcp_rn_T(dvm_sqrt_rn_T(x));
}

/* An estimate and a step of the second order. From any estimate within 2^-22.9 that rounds
 * correctly, so targets may differ in theirs. */
T FN_rsqrt_normal_f32(T x) {
  const T y = dvm_impl_rsqrt_estimate_T(x);
  const dvm_impl_wide_T root = dvm_impl_product_T(x, y);
  const T error = dvm_fma_rn_T(-root.lo, y, dvm_fma_rn_T(-root.hi, y, 1));
  return dvm_fma_rn_T(dvm_mul_rn_T(y, error), dvm_fma_rn_T(error, 0.375f, 0.5f), y);
}

/* A guess from the bits, a polynomial in its residual, and one step of Newton's method. */
T FN_rsqrt_normal_f64(T x) {
  /* Three halves of the bits of 1, less an offset that centres the residual within 0.07. */
  const T guess = dvm_impl_from_top_T(0x5fe6e000U - (dvm_impl_top_T(x) >> 1));
  const T y =
      dvm_mul_rn_T(guess, dvm_impl_rsqrt_fit_T(dvm_fma_rn_T(-x, dvm_mul_rn_T(guess, guess), 1)));
  return dvm_fma_rn_T(dvm_mul_rn_T(y, 0.5), dvm_fma_rn_T(-x, dvm_mul_rn_T(y, y), 1), y);
}

/* Scales x toward 1. */
T FN_rsqrt_rare(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (!(x > 0 && x < infinity)) {
    return x == 0 ? dvm_impl_with_sign_T(infinity, x) : x > 0 ? 0 : dvm_impl_nan_T();
  }
  const T scale = x < 1 ? (T)0x1p50f : (T)0x1p-50f;
  return dvm_mul_rn_T(dvm_impl_rsqrt_normal_T(dvm_mul_rn_T(dvm_mul_rn_T(x, scale), scale)), scale);
}

/* An estimate and a step of the second order.
 * It rounds correctly. */
T FN_rsqrt_f32(T x) {
  const T y = dvm_impl_rsqrt_normal_T(x);
  /* Wherever the estimate is 0, infinite or a NaN, y is a NaN. */
  return DVM_RARELY(!dvm_impl_below_T(y, 0x1p100f)) ? dvm_impl_rsqrt_rare_T(x) : y;
}

/* A guess from the bits, a polynomial in its residual, and one step of Newton's method.
 * Worst error found: 0.86 ulp. */
T FN_rsqrt_f64(T x) {
  const T y = dvm_impl_rsqrt_normal_T(x);
  /* Within these limits the result's square is normal. */
  return DVM_RARELY(!dvm_impl_within_T(x, 0x1p-1000, 0x1p1000)) ? dvm_impl_rsqrt_rare_T(x) : y;
}

/* A guess at a^(-1/3) from the bits, a polynomial in its residual, and one step of Newton's method
 * on the root itself. */
T FN_cbrt_normal(T x) {
  /* Four thirds of the bits of 1, less an offset that centres the residual within 0.107. */
  const dvm_u32 start = DVM_PER_TYPE(T, 0x54a20000U, 0x553ef000U);
  const T guess = dvm_impl_from_top_T(start - dvm_impl_top_T(x) / 3);
  const T residual = dvm_fma_rn_T(dvm_mul_rn_T(-x, guess), dvm_mul_rn_T(guess, guess), 1);
  const T y = dvm_mul_rn_T(guess, dvm_impl_rcbrt_fit_T(residual));
  const T square = dvm_mul_rn_T(y, y), root = dvm_mul_rn_T(x, square);
  const T rest = dvm_fma_rn_T(-root, dvm_mul_rn_T(root, root), x);
  return dvm_fma_rn_T(rest, dvm_mul_rn_T(square, dvm_impl_third_T), root);
}

/* Scales a tiny x up. */
T FN_cbrt_rare(T x) {
  if (x == 0 || !(dvm_impl_fabs_T(x) < 1)) {
    return x;
  }
  const T root = dvm_impl_cbrt_normal_T(dvm_mul_rn_T(dvm_impl_fabs_T(x), (T)0x1p120f));
  return dvm_mul_rn_T(root, dvm_impl_with_sign_T((T)0x1p-40f, x));
}

/* A guess from the bits, a polynomial in its residual, and one step of Newton's method.
 * Worst error found: 0.74 ulp in float, 0.74 in double. */
T FN_cbrt(T x) {
  const T a = dvm_impl_fabs_T(x), infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  const T y = dvm_impl_with_sign_T(dvm_impl_cbrt_normal_T(a), x);
  /* Below this the last residual would be subnormal. */
  const T least = DVM_PER_TYPE(T, 0x1p-90f, 0x1p-960);
  return DVM_RARELY(!dvm_impl_within_T(a, least, infinity)) ? dvm_impl_cbrt_rare_T(x) : y;
}

/* The root of the sum of squares, corrected for the rounding of both. */
T FN_hypot_normal(T x, T y) {
  const dvm_i32 steep = dvm_impl_fabs_T(y) > dvm_impl_fabs_T(x);
  const T lesser = dvm_impl_choose_T(steep, x, y), greater = dvm_impl_choose_T(steep, y, x);
  const dvm_impl_wide_T sum = dvm_impl_quick_fma_T(lesser, lesser, dvm_mul_rn_T(greater, greater));
  const T root = dvm_impl_root_T(sum.hi);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, sum.hi), sum.lo);
  return dvm_fma_rn_T(rest, dvm_impl_root_slope_T(root), root);
}

/* Scales both toward 1. */
T FN_hypot_rare(T x, T y) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (dvm_impl_fabs_T(x) == infinity || dvm_impl_fabs_T(y) == infinity) {
    return infinity;
  }
  const T size = dvm_add_rn_T(dvm_impl_fabs_T(x), dvm_impl_fabs_T(y));
  if (!(size > 0)) {
    return size;
  }
  const dvm_i32 n = size < 1 ? DVM_PER_TYPE(T, 104, 700) : DVM_PER_TYPE(T, -80, -600);
  const T scale = dvm_impl_power_of_two_T(n);
  const T length = dvm_impl_hypot_normal_T(dvm_mul_rn_T(x, scale), dvm_mul_rn_T(y, scale));
  return dvm_mul_rn_T(length, dvm_impl_power_of_two_T(-n));
}

/* The root of the sum of squares, corrected for the rounding of both.
 * Worst error found: 0.88 ulp in float, 0.88 in double. */
T FN_hypot(T x, T y) {
  /* Within these limits the sum and its rounding error are normal. */
  const T size = dvm_add_rn_T(dvm_impl_fabs_T(x), dvm_impl_fabs_T(y));
  if (DVM_RARELY(!dvm_impl_within_T(
          size, DVM_PER_TYPE(T, 0x1p-45f, 0x1p-470), DVM_PER_TYPE(T, 0x1p60f, 0x1p500)))) {
    return dvm_impl_hypot_rare_T(x, y);
  }
  return dvm_impl_hypot_normal_T(x, y);
}
