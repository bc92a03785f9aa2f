/* Only the high word is summed exactly. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, T b) {
  const dvm_impl_wide_T head = dvm_impl_two_sum_T(a.hi, b);
  return dvm_impl_quick_sum_T(head.hi, dvm_add_rn_T(head.lo, a.lo));
}
