/* x^y. */

/* Repeated squaring in two words, so a result that the type holds is exact. */
T FN_by_squaring(T x, T y) {
  const dvm_u32 halves = (dvm_u32)(y * 2), count = halves >> 1;
  dvm_impl_wide_T power = {count ? x : 1, 0};
  for (dvm_u32 bit = 0x40000000U >> dvm_clz_u32(count | 1); bit; bit >>= 1) {
    const T square = power.hi * power.hi, error = dvm_impl_mad_T(power.hi, power.hi, -square);
    power = dvm_impl_widen_T(square, dvm_impl_mad_T(power.hi * 2, power.lo, error));
    if (count & bit) {
      power = dvm_impl_wide_times_T(power, x);
    }
  }
  if (halves & 1) {
    const T root = dvm_impl_tuned_close_sqrt_T(x);
    return dvm_impl_mad_T(power.hi, root, power.lo * root);
  }
  return dvm_add_rn_T(power.hi, power.lo);
}

/* With x = 2^n (1 + f) and s = f / (2 + f), n + 2 atanh(s) / log(2), whose first term has s in two
 * words. Both words are NaN unless x is positive and normal. */
dvm_impl_wide_T FN_log2_wide(T x) {
  const dvm_impl_wide_T parts = dvm_impl_split_octaves(x, 0);
  const T f = parts.hi - 1, n = parts.lo, inverse = dvm_impl_seed_rcp_T(parts.hi + 1);
  const T s = f * inverse, z = s * s, unit = 2 * dvm_impl_log2_e_T;
  const T head = dvm_impl_mad_T(s, unit, n), series = dvm_impl_tuned_log2_fit_T(z);
  /* What the quotient lost, times the derivative. */
  const T lost = dvm_impl_mad_T(-s, f, dvm_impl_mad_T(s, -2, f)) * inverse;
  const T minor = dvm_impl_mad_T(
      lost, dvm_impl_mad_T(z, unit, unit), dvm_impl_mad_T(s, unit, dvm_impl_minus_T(n, head)));
  const T hi = dvm_impl_mad_T(s, series, head);
  return dvm_impl_widen_T(hi, dvm_impl_mad_T(s, series, dvm_impl_minus_T(head, hi)) + minor);
}

/* The portable logarithm, on a quicker reciprocal. */
dvm_impl_wide_T FN_log_wide(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  return dvm_impl_log_wide_parts_T((T)parts.n, parts.hi, dvm_impl_tuned_rcp_T(parts.hi + 2));
}

/* 2^(y log2(x)), with the logarithm in two words and the hardware's exp2. */
T FN_by_logarithm_f32(T x, T y, DVM_GENERIC dvm_i32 *is_rare) {
  const dvm_impl_wide_T octaves = dvm_impl_tuned_log2_wide_T(x);
  *is_rare = !dvm_impl_below_T(y * octaves.hi, 0x1p20f);
  return dvm_impl_two_to(y, octaves.hi, y, octaves.lo, 0);
}

/* e^(y log(x)), with the logarithm and the product in two words. */
T FN_by_logarithm_f64(T x, T y, DVM_GENERIC dvm_i32 *is_rare) {
  const dvm_impl_wide_T power = dvm_impl_wide_times_T(dvm_impl_tuned_log_wide_T(x), y);
  *is_rare = !dvm_impl_is_positive_normal_T(x) || !dvm_impl_below_T(y, 0x1p1000);
  return dvm_impl_exp_of_sum_T(power.hi, power.lo);
}

/* The exponential of y times a logarithm in two words. A small multiple of 1/2 takes products,
 * which are exact where they can be, and all that is left if y is a constant. */
T FN_pow(T x, T y) {
  dvm_i32 is_rare = 0;
  /* Before any test, so that a loop in which x and y stay the same computes it once. */
  T result = dvm_impl_pow_by_logarithm_T(dvm_impl_fabs_T(x), y, (DVM_GENERIC dvm_i32 *)&is_rare);
  const T held = dvm_add_rn_T(y, dvm_impl_rounder_T / 2);
  const dvm_i32 is_short = dvm_impl_minus_T(held, dvm_impl_rounder_T / 2) == y;
  /* Any other power that the type holds is one of 2, and so exact already. */
  const dvm_i32 is_small = is_short & dvm_impl_within_T(y, (T)0.5f, DVM_PER_TYPE(T, 16, 34));
  const dvm_i32 is_negative = (dvm_i32)dvm_impl_top_T(x) < 0;
  if (!DVM_RARELY(is_small | is_negative | is_rare)) {
    return result;
  }
  if (y == 2) {
    return dvm_mul_rn_T(x, x);
  }
  if (is_small) {
    result = dvm_impl_pow_by_squaring_T(x, y);
    /* Within these limits no low word has underflowed. */
    is_rare = !dvm_impl_has_size_T(
        result, DVM_PER_TYPE(T, 0x1p-96f, 0x1p-960), DVM_PER_TYPE(T, 0x1p96f, 0x1p960));
  } else {
    /* Only a whole power of a negative x is still to be had here. */
    const dvm_u32 halves = (dvm_u32)DVM_BIT_CAST(T_bits, held);
    result = dvm_impl_flip_T(result, halves << 30);
    is_rare |= !is_short || halves & 1 || !dvm_impl_below_T(y, (T)0x1p20f);
  }
  return DVM_RARELY(is_rare) ? dvm_impl_pow_rare_T(x, y) : result;
}

/* pow, in double only for an n that no float holds. */
T FN_powi(T x, dvm_i32 n) {
  return DVM_RARELY(n > 1 << 24 || n < -(1 << 24)) ? dvm_impl_distant_powi_T(x, n)
                                                   : dvm_impl_tuned_pow_T(x, (T)n);
}
