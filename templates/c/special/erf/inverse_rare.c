/* The square of the result falls short of w = -log(x) by a nearly linear function of log(w). */
T FN(T x) {
  if (!(x > 0)) {
    return x == 0 ? dvm_impl_signed_T(0, dvm_impl_infinity_T()) : dvm_impl_nan_T();
  }
  const T w = -dvm_portable_log_T(x);
  return dvm_impl_root_T(
      dvm_sub_rn_T(w, dvm_impl_erfinv_far_fit_T(dvm_sub_rn_T(dvm_portable_log_T(w), 3))));
}
