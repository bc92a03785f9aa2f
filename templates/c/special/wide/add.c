/* Only the high words are summed exactly. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  const dvm_impl_wide_T head = dvm_impl_two_sum_T(a.hi, b.hi);
  return dvm_impl_quick_sum_T(head.hi, dvm_add_rn_T(head.lo, dvm_add_rn_T(a.lo, b.lo)));
}
