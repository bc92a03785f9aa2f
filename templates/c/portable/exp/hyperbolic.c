/* With |x| = n log(2) + r, the addition theorem on polynomials for cosh(r) and sinh(r).
 * Worst errors found, in ulp of float and of double: sinh 0.95 and 0.79; cosh 0.88 and 0.71. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Further out 2^-n may not be a float, and e^-a is far below the last place. */
  if (DVM_RARELY(!dvm_impl_below_T(a, DVM_PER_TYPE(T, 80, 700)))) {
    const T distant = dvm_impl_exp_far_T(a, -1);
    return F_sign < 0 ? dvm_impl_with_sign_T(distant, x) : distant;
  }
  const T rounded = dvm_fma_rn_T(a, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_ln2_T, a);
  const T rest = dvm_mul_rn_T(n, -dvm_impl_ln2_lo_T);
  const T r = dvm_add_rn_T(exact, rest);
  const T z = dvm_mul_rn_T(r, r);

  /* The function and its derivative at n log(2). */
  const dvm_u32 step = (dvm_u32)DVM_BIT_CAST(T_bits, rounded) << (31 - T_exponent_bits);
  const T rising = dvm_impl_from_top_T(dvm_impl_top_T((T)0.5f) + step);
  const T falling = dvm_impl_from_top_T(dvm_impl_top_T((T)(F_sign * 0.5f)) - step);
  const dvm_impl_wide_T value = dvm_impl_quick_sum_T(rising, falling);
  const T slope = dvm_sub_rn_T(rising, falling);

  const T odd = dvm_mul_rn_T(dvm_mul_rn_T(slope, r), dvm_impl_sinh_fit_T(z));
  const T curve = dvm_fma_rn_T(value.hi, dvm_impl_cosh_fit_T(z), odd);
  const T minor = dvm_fma_rn_T(slope, rest, dvm_fma_rn_T(-value.lo, r, value.lo));
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(slope, exact, value.hi);
  const T y = dvm_add_rn_T(head.hi, dvm_fma_rn_T(curve, z, dvm_add_rn_T(head.lo, minor)));
  return F_sign < 0 ? dvm_impl_with_sign_T(y, x) : y;
}
