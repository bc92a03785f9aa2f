/* From -1/2 down, gamma(x) gamma(-x) = -pi / (x sin(pi x)). */
dvm_impl_wide_T FN(T x) {
  const int reflects = x <= (T)-0.5f;
  const dvm_impl_wide_T direct = dvm_impl_lgamma_direct_T(reflects ? -x : x);
  if (!reflects) {
    return direct;
  }
  const dvm_impl_wide_T divisor = dvm_impl_product_T(-x, dvm_impl_fabs_T(dvm_portable_sinpi_T(x)));
  return dvm_impl_wide_sub_T(dvm_impl_widen_T(dvm_impl_log_pi_T, dvm_impl_log_pi_lo_T),
      dvm_impl_wide_add_T(direct, dvm_impl_wide_log_T(divisor)));
}
