/* An fma gives the error. */
dvm_impl_wide_T FN(T a, T b) {
  const T hi = dvm_mul_rn_T(a, b);
  const dvm_impl_wide_T product = {hi, dvm_fma_rn_T(a, b, -hi)};
  return product;
}
