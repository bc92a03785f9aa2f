/* Dekker's three operations. */
dvm_impl_wide_T FN(T a, T b) {
  const T hi = dvm_add_rn_T(a, b);
  const dvm_impl_wide_T sum = {hi, dvm_add_rn_T(dvm_sub_rn_T(a, hi), b)};
  return sum;
}
