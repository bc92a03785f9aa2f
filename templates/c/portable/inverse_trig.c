/* The inverse trigonometric functions. */

/* The leading words are summed exactly. */
T FN_add_octants(T n, T hi, T lo) {
  const T head = dvm_fma_rn_T(n, dvm_impl_quarter_pi_T, hi);
  const T error = dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_quarter_pi_T, -head), hi);
  return dvm_add_rn_T(head, dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_quarter_pi_lo_T, lo), error));
}

/* A polynomial in a, or in the root of (1 - a) / 2, whose rounding error goes to the low word. */
dvm_impl_wide_T FN_asin_reduced(T a) {
  const dvm_i32 folded = a > (T)0.5f;
  const T z = dvm_impl_choose_T(folded, dvm_fma_rn_T(a, (T)-0.5f, (T)0.5f), dvm_mul_rn_T(a, a));
  const T root = dvm_impl_root_T(z);
  const T error = dvm_mul_rn_T(dvm_fma_rn_T(-root, root, z), dvm_impl_root_slope_T(root));
  const T s = dvm_impl_choose_T(folded, root, a), s_lo = dvm_impl_choose_T(folded, error, 0);
  const dvm_impl_wide_T result = {
      s, dvm_fma_rn_T(dvm_mul_rn_T(s, z), dvm_impl_asin_fit_T(z), s_lo)};
  return result;
}

/* A polynomial up to 1/2, and pi / 2 - 2 asin(sqrt((1 - |x|) / 2)) beyond.
 * Worst error found: 0.72 ulp in float, 0.78 in double. */
T FN_asin(T x) {
  const dvm_i32 folded = dvm_impl_fabs_T(x) > (T)0.5f;
  const dvm_impl_wide_T angle = dvm_impl_asin_reduced_T(dvm_impl_fabs_T(x));
  const T octants = dvm_impl_choose_T(folded, -1, 0);
  const T y = dvm_impl_add_octants_T(octants, angle.hi, angle.lo);
  return dvm_impl_with_sign_T(dvm_fma_rn_T(-octants, y, y), x);
}

/* pi / 2 - asin(x) up to 1/2; beyond, 2 asin(sqrt((1 - |x|) / 2)), or pi less that.
 * Worst error found: 0.69 ulp in float, 0.72 in double. */
T FN_acos(T x) {
  const dvm_i32 folded = dvm_impl_fabs_T(x) > (T)0.5f;
  const dvm_impl_wide_T angle = dvm_impl_asin_reduced_T(dvm_impl_fabs_T(x));
  /* The sum's sign is dropped, so subtracting the angle is subtracting from it. */
  const T side = dvm_impl_with_sign_T(1, x);
  const T octants =
      dvm_sub_rn_T(dvm_impl_choose_T(folded, side, -side), dvm_impl_choose_T(folded, 1, side));
  const T y = dvm_impl_fabs_T(dvm_impl_add_octants_T(octants, angle.hi, angle.lo));
  return dvm_mul_rn_T(y, dvm_impl_choose_T(folded, 2, 1));
}

/* Scales both sides, or divides where the quotient's rounding does not matter. */
T FN_atan_ratio_rare(T lesser, T greater, T octants) {
  const T ratio = lesser != greater ? dvm_div_rn_T(lesser, greater) : greater == 0 ? 0 : 1;
  /* Below 2^-30 the arc tangent is the quotient. */
  const dvm_i32 scales = ratio > (T)0x1p-30f && lesser != greater;
  const T scale =
      greater < 1 ? DVM_PER_TYPE(T, 0x1p80f, 0x1p600) : DVM_PER_TYPE(T, 0x1p-80f, 0x1p-600);
  return dvm_impl_atan_ratio_T(scales ? dvm_mul_rn_T(lesser, scale) : ratio,
      scales ? dvm_mul_rn_T(greater, scale) : 1, octants);
}

/* A polynomial in t = lesser / greater, or from 1/2 on in (lesser - greater) / (lesser + greater),
 * which is an octant back. The numerator is exact, and t has two words. */
T FN_atan_ratio(T lesser, T greater, T octants) {
  const T turn = dvm_impl_choose_T(dvm_add_rn_T(lesser, lesser) > greater, 1, 0);
  const T above = dvm_fma_rn_T(-turn, greater, lesser);
  const dvm_impl_wide_T below = dvm_impl_quick_fma_T(turn, lesser, greater);
  const T reciprocal = dvm_impl_reciprocal_T(below.hi);
  const T t = dvm_mul_rn_T(above, reciprocal), z = dvm_mul_rn_T(t, t);
  const T t_lo =
      dvm_mul_rn_T(dvm_fma_rn_T(-t, below.lo, dvm_fma_rn_T(-t, below.hi, above)), reciprocal);
  const T tail = dvm_fma_rn_T(z, dvm_fma_rn_T(t, dvm_impl_atan_fit_T(z), -t_lo), t_lo);
  return dvm_impl_add_octants_T(dvm_add_rn_T(octants, turn), t, tail);
}

/* The angle of (1, |x|), reflected into the first octant.
 * Worst error found: 0.78 ulp in float, 0.70 in double. */
T FN_atan(T x) {
  /* Beyond 2^60 the result rounds to pi / 2. A NaN passes. */
  const T a = dvm_impl_fabs_T(x) > (T)0x1p60f ? (T)0x1p60f : dvm_impl_fabs_T(x);
  const dvm_i32 steep = a > 1;
  const T angle = dvm_impl_atan_ratio_T(dvm_impl_choose_T(steep, 1, a),
      dvm_impl_choose_T(steep, a, 1), dvm_impl_choose_T(steep, -2, 0));
  return dvm_impl_with_sign_T(angle, x);
}

/* The angle of (x, y), reflected into the first octant.
 * Worst error found: 0.77 ulp in float, 0.70 in double. */
T FN_atan2(T y, T x) {
  const dvm_i32 steep = dvm_impl_fabs_T(y) > dvm_impl_fabs_T(x);
  const T lesser = dvm_impl_fabs_T(dvm_impl_choose_T(steep, x, y));
  const T greater = dvm_impl_fabs_T(dvm_impl_choose_T(steep, y, x));
  /* The sum's sign is dropped, so subtracting the angle is subtracting from it. */
  const T side = dvm_impl_with_sign_T(2, x);
  const T octants = dvm_impl_choose_T(steep, -side, dvm_sub_rn_T(side, 2));
  /* Within these limits the quotient and its remainder are normal. */
  if (DVM_RARELY(!(lesser > DVM_PER_TYPE(T, 0x1p-60f, 0x1p-500) &&
          greater < DVM_PER_TYPE(T, 0x1p60f, 0x1p500)))) {
    return dvm_impl_with_sign_T(dvm_impl_atan_ratio_rare_T(lesser, greater, octants), y);
  }
  return dvm_impl_with_sign_T(dvm_impl_atan_ratio_T(lesser, greater, octants), y);
}
