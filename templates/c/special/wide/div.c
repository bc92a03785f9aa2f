/* The quotient of the words. */
dvm_impl_wide_T FN(dvm_impl_wide_T a, dvm_impl_wide_T b) {
  return dvm_impl_quotient_T(a.hi, a.lo, b.hi, b.lo);
}
