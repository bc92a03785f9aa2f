/* The nearest product, moved one place if its residual says so. */
T FN(T a, T b) {
  const T product = dvm_mul_rn_T(a, b);
  return dvm_impl_redirect_T(
      product, dvm_impl_abs_T(a), dvm_impl_abs_T(b), -dvm_impl_abs_T(product), M_constant);
}
