/* x times a polynomial in log(1 - x^2).
 * Measured error: 2.0 ulp. */
T FN(T x) {
  return dvm_impl_scaled_erfinv_T(x, dvm_sub_rn_T(1, dvm_impl_fabs_T(x)), 1);
}
