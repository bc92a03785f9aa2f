/* A polynomial near 0, and 1 - 2 / (e^2x + 1) elsewhere. A warp would run both anyway.
 * Worst error found: 0.93 ulp in float, 0.88 in double. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x), z = dvm_mul_rn_T(a, a);
  const T near_zero = dvm_fma_rn_T(dvm_mul_rn_T(z, dvm_impl_tanh_fit_T(z)), a, a);

  /* Beyond 20 the result rounds to 1. */
  const T twice = dvm_impl_below_T(x, 20) ? dvm_add_rn_T(a, a) : 40;
  const T rounded = dvm_fma_rn_T(twice, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, dvm_fma_rn_T(n, -dvm_impl_ln2_T, twice));
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, rounded));
  const T slope = dvm_fma_rn_T(dvm_impl_exp_fit_T(r), r, 1);
  const T divisor = dvm_fma_rn_T(dvm_mul_rn_T(power, r), slope, dvm_add_rn_T(power, 1));
  const T near_one = dvm_fma_rn_T(dvm_impl_reciprocal_T(divisor), -2, 1);

  /* From here on the divisor is at least 8, which damps its errors enough. */
  return dvm_impl_with_sign_T(dvm_impl_choose_T(a >= (T)0x1.f4p-1f, near_one, near_zero), x);
}
