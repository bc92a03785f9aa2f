/* erfinv(1 - x), whose tails are found from x itself.
 * Measured error: 2.6 ulp. */
T FN(T x) {
  const T tail = dvm_impl_choose_T(x > 1, dvm_sub_rn_T(2, x), x);
  return dvm_impl_scaled_erfinv_T(dvm_sub_rn_T(1, x), tail, 1);
}
