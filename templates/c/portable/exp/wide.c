/* Rounds the parts. */
T FN(T x, T x_lo) {
  const dvm_impl_reduced_T parts = dvm_impl_exp_parts_T(x, x_lo);
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  return dvm_impl_exp_scale_T(dvm_add_rn_T(parts.hi, parts.lo), rounded);
}
