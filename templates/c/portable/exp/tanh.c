/* A polynomial near 0, and 1 - 2 / (e^2x + 1) elsewhere. */
T FN(T x) {
  const T a = dvm_abs_T(x);
  /* From here on e^2a + 1 is at least 8, which damps its errors enough. */
  if (!(a >= (T)0x1.f4p-1f)) {
    const T z = dvm_mul_rn_T(a, a);
    return dvm_impl_with_sign_T(dvm_fma_rn_T(dvm_mul_rn_T(z, dvm_impl_tanh_fit_T(z)), a, a), x);
  }
  /* Beyond 20 the result rounds to 1. */
  const T twice = a < 20 ? dvm_add_rn_T(a, a) : 40;
  const T rounded = dvm_fma_rn_T(twice, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, dvm_fma_rn_T(n, -dvm_impl_ln2_T, twice));
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, rounded));
  const T slope = dvm_fma_rn_T(dvm_impl_exp_fit_T(r), r, 1);
  const T divisor = dvm_fma_rn_T(dvm_mul_rn_T(power, r), slope, dvm_add_rn_T(power, 1));
  return dvm_impl_with_sign_T(dvm_fma_rn_T(dvm_impl_reciprocal_T(divisor), -2, 1), x);
}
