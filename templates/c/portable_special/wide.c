/* Arithmetic in two words, a value and its error. */

/* A comparison, which a NaN fails. */
T FN_at_most(T x, T limit) {
  return x > limit ? limit : x;
}

/* Integer arithmetic. */
dvm_i32 FN_octave(T x) {
  const dvm_i32 most = DVM_PER_TYPE(T, 126, 1022);
  const dvm_i32 field = (dvm_i32)(dvm_impl_top_T(x) << 1 >> (32 - T_exponent_bits));
  return dvm_max_i32(-most, dvm_min_i32(field - most - 1, most));
}

/* A struct. */
dvm_impl_wide_T FN_widen(T hi, T lo) {
  const dvm_impl_wide_T both = {hi, lo};
  return both;
}

/* Knuth's six operations. */
dvm_impl_wide_T FN_two_sum(T a, T b) {
  const T hi = dvm_add_rn_T(a, b), of_b = dvm_sub_rn_T(hi, a), of_a = dvm_sub_rn_T(hi, of_b);
  return dvm_impl_widen_T(hi, dvm_add_rn_T(dvm_sub_rn_T(a, of_a), dvm_sub_rn_T(b, of_b)));
}

/* Only the high word is summed exactly. */
dvm_impl_wide_T FN_plus(dvm_impl_wide_T a, T b) {
  const dvm_impl_wide_T head = dvm_impl_two_sum_T(a.hi, b);
  return dvm_impl_quick_sum_T(head.hi, dvm_add_rn_T(head.lo, a.lo));
}

/* Only the high word is multiplied exactly. */
dvm_impl_wide_T FN_times(dvm_impl_wide_T a, T b) {
  const dvm_impl_wide_T head = dvm_impl_product_T(a.hi, b);
  return dvm_impl_widen_T(head.hi, dvm_fma_rn_T(a.lo, b, head.lo));
}

/* Only the high words are summed exactly. */
dvm_impl_wide_T FN_add(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  const dvm_impl_wide_T head = dvm_impl_two_sum_T(a.hi, b.hi);
  return dvm_impl_quick_sum_T(head.hi, dvm_add_rn_T(head.lo, dvm_add_rn_T(a.lo, b.lo)));
}

/* A sum. */
dvm_impl_wide_T FN_sub(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  return dvm_impl_wide_add_T(a, dvm_impl_widen_T(-b.hi, -b.lo));
}

/* Leaves out the product of the low words. */
dvm_impl_wide_T FN_mul(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  const dvm_impl_wide_T head = dvm_impl_product_T(a.hi, b.hi);
  return dvm_impl_widen_T(head.hi, dvm_fma_rn_T(a.hi, b.lo, dvm_fma_rn_T(a.lo, b.hi, head.lo)));
}

/* The quotient of the words. */
dvm_impl_wide_T FN_div(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  return dvm_impl_quotient_T(a.hi, a.lo, b.hi, b.lo);
}

/* One step of Newton's method. */
dvm_impl_wide_T FN_sqrt(dvm_impl_wide_T a) {
  const T root = dvm_impl_root_T(a.hi), rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, a.hi), a.lo);
  return dvm_impl_widen_T(
      root, dvm_mul_rn_T(dvm_mul_rn_T(rest, (T)0.5f), dvm_impl_reciprocal_T(root)));
}

/* The logarithm of the high word, scaled up if it may be subnormal, plus about lo / hi. */
dvm_impl_wide_T FN_log(dvm_impl_wide_T a) {
  const int tiny = a.hi < (T)0x1p-64f;
  const dvm_impl_wide_T head =
      dvm_impl_log_wide_T(dvm_mul_rn_T(a.hi, tiny ? (T)0x1p64f : 1), tiny ? -64 : 0);
  return dvm_impl_widen_T(
      head.hi, dvm_fma_rn_T(dvm_add_rn_T(a.lo, a.lo), dvm_impl_root_slope_T(a.hi), head.lo));
}
