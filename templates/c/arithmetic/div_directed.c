/* The nearest quotient, moved one place if its residual says so. */
T FN(T a, T b) {
  const T quotient = dvm_div_rn_T(a, b);
  return dvm_impl_redirect_T(
      quotient, -dvm_impl_abs_T(quotient), dvm_impl_abs_T(b), dvm_impl_abs_T(a), M_constant);
}
