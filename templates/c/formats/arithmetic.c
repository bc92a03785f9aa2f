/* Comparison and arithmetic on a format's values. */

/* Without a zero, the smallest magnitude must rank apart from its negative. */
dvm_i32 FN_rank(T x) {
  const int magnitude = (int)(dvm_impl_code_of_T(x) & T_magnitude_mask) + 1 - T_has_subnormals;
  return dvm_impl_is_negative_T(x) ? -magnitude : magnitude;
}

/* Compares the bits. */
dvm_bool FN_compare(T a, T b) {
  const int is_ordered = !dvm_impl_code_is_nan_T(a) && !dvm_impl_code_is_nan_T(b);
  return is_ordered && dvm_impl_C_ranks(dvm_impl_rank_T(a), dvm_impl_rank_T(b));
}

/* Compares the bits. */
dvm_bool FN_compare_unordered(T a, T b) {
  return dvm_impl_code_is_nan_T(a) || dvm_impl_code_is_nan_T(b) || dvm_C_T(a, b);
}

/* Compares the bits. */
dvm_bool FN_is_nonzero(T x) {
  return dvm_impl_rank_T(x) != 0 || dvm_impl_code_is_nan_T(x);
}

/* Compares the bits. */
T FN_extremum(T a, T b) {
  const int a_is_below = 2 * dvm_impl_rank_T(a) - dvm_impl_is_negative_T(a) <
      2 * dvm_impl_rank_T(b) - dvm_impl_is_negative_T(b);
  return dvm_impl_code_is_nan_T(b) || (!dvm_impl_code_is_nan_T(a) && a_is_below == M_sign) ? a : b;
}

/* Flips the sign bit. */
T FN_negate(T x) {
  const dvm_u32 magnitude = dvm_impl_code_of_T(x) & T_magnitude_mask;
  return dvm_impl_code_is_nan_T(x) ? x
                                   : dvm_impl_from_code_T(!dvm_impl_is_negative_T(x), magnitude);
}

/* Clears the sign bit. */
T FN_absolute(T x) {
  return dvm_impl_is_negative_T(x) ? dvm_neg_T(x) : x;
}

/* ---- No built-in entry names this, but a stored overlay may. */

/* An exact product, and a sum that is rounded to odd, from which a second rounding is right. */
T FN_fma(T a, T b, T c) {
  const W product = dvm_mul_rn_W(dvm_T_to_W(a), dvm_T_to_W(b));
  const W below = dvm_add_rd_W(product, dvm_T_to_W(c));
  return dvm_W_to_T(DVM_BIT_CAST(W_bits, below) & 1 ? below : dvm_add_ru_W(product, dvm_T_to_W(c)));
}
