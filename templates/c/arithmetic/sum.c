/* The nearest sum, moved one place if taking a term back shows it to be on the wrong side. */
T FN(T a, T b, dvm_rounding mode) {
  const T sum = dvm_add_rn_T(a, b);
  if (mode == DVM_ROUNDING_RD && sum == 0) {
    return dvm_impl_signed_T(dvm_impl_sign_T(a) | dvm_impl_sign_T(b), 0);
  }
  /* One difference is exact, and rounding cannot put the other on the wrong side. */
  const T without_a = dvm_sub_rn_T(sum, a);
  const T without_b = dvm_sub_rn_T(sum, b);
  const int up = mode == DVM_ROUNDING_RZ ? sum < 0 : mode == DVM_ROUNDING_RU;
  const int wrong = up ? (without_a < b) | (without_b < a) : (without_a > b) | (without_b > a);
  return dvm_impl_step_T(sum, up != dvm_impl_sign_T(sum) ? wrong : -wrong);
}
