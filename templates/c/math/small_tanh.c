/* A polynomial near 0, and 1 - 2 / (e^2x + 1) from the hardware's estimates elsewhere. */
T FN(T x) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  const dvm_f32 a = dvm_impl_fabs_f32(wide);
  const dvm_f32 z = a * a;
  const dvm_f32 near_zero = dvm_fma_rn_f32(z * dvm_impl_small_tanh_fit_f32(z), a, a);
  const dvm_f32 power = dvm_impl_flushing_exp2_f32(a * (2 * dvm_impl_log2_e_f32));
  const dvm_f32 near_one = dvm_fma_rn_f32(dvm_impl_rough_rcp_f32(power + 1), -2, 1);
  return dvm_f32_to_T(dvm_impl_with_sign_f32(a >= 0.5F ? near_one : near_zero, wide));
}
