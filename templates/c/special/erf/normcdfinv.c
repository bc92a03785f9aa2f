/* sqrt(2) erfinv(2 x - 1), whose tails are found from x itself.
 * Measured error: 3.1 ulp. */
T FN(T x) {
  const T twice = dvm_add_rn_T(x, x), root = dvm_impl_sqrt_two_T;
  const T tail = dvm_impl_choose_T(twice > 1, dvm_sub_rn_T(2, twice), twice);
  return dvm_impl_scaled_erfinv_T(dvm_fma_rn_T(twice, root, -root), tail, root);
}
