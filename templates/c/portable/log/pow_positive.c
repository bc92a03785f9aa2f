/* e^(y log(x)), with the logarithm and the product in two words. */
T FN(T x, dvm_i32 octaves, T y) {
  const dvm_impl_wide_T logarithm = dvm_impl_log_wide_T(x, octaves);
  const dvm_impl_wide_T product = dvm_impl_product_T(y, logarithm.hi);
  return dvm_impl_exp_wide_T(product.hi, dvm_fma_rn_T(y, logarithm.lo, product.lo));
}
