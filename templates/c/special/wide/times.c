/* Only the high word is multiplied exactly. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, T b) {
  const dvm_impl_wide_T head = dvm_impl_product_T(a.hi, b);
  return dvm_impl_widen_T(head.hi, dvm_fma_rn_T(a.lo, b, head.lo));
}
