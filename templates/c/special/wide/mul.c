/* Leaves out the product of the low words. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  const dvm_impl_wide_T head = dvm_impl_product_T(a.hi, b.hi);
  return dvm_impl_widen_T(head.hi, dvm_fma_rn_T(a.hi, b.lo, dvm_fma_rn_T(a.lo, b.hi, head.lo)));
}
