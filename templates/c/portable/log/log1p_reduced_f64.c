/* With s = f / (2 + f), 2 s is f - f^2 / 2 + s f^2 / 2, so the error of s touches only the third
 * order. The series of 2 atanh(s) needs a third of the terms that one in f would. */
dvm_impl_wide_T FN(T f) {
  const T half_f = dvm_mul_rn_T(f, 0.5);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(f, -half_f, f);
  const T s = dvm_mul_rn_T(f, dvm_impl_reciprocal_T(dvm_add_rn_T(f, 2)));
  const T z = dvm_mul_rn_T(s, s);
  const T factor = dvm_fma_rn_T(z, dvm_impl_log_fit_T(z), dvm_mul_rn_T(f, half_f));
  const dvm_impl_wide_T result = {head.hi, dvm_fma_rn_T(s, factor, head.lo)};
  return result;
}
