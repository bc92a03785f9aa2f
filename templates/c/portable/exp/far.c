/* Rounds the parts. */
T FN(T x, dvm_i32 n) {
  /* Beyond this the result is infinite. A NaN stays one. */
  if (!(x < DVM_PER_TYPE(T, 100, 800))) {
    return dvm_add_rn_T(x, dvm_impl_signed_T(0, dvm_impl_infinity_T()));
  }
  const dvm_impl_reduced_T parts = dvm_impl_exp_parts_T(x, 0);
  return dvm_impl_scale_T(dvm_add_rn_T(parts.hi, parts.lo), parts.n + n);
}
