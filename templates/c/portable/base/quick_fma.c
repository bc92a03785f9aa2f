/* A second fma gives the error. */
dvm_impl_wide_T FN(T a, T b, T c) {
  const T hi = dvm_fma_rn_T(a, b, c);
  const dvm_impl_wide_T sum = {hi, dvm_fma_rn_T(a, b, dvm_sub_rn_T(c, hi))};
  return sum;
}
