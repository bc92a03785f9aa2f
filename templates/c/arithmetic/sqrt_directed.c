/* The nearest root, moved one place if its residual says so. */
T FN(T x) {
  const T root = dvm_sqrt_rn_T(x);
  return dvm_impl_redirect_T(root, -root, root, dvm_impl_abs_T(x), M_constant);
}
