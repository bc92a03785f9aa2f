/* A sum. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  return dvm_impl_wide_add_T(a, dvm_impl_widen_T(-b.hi, -b.lo));
}
