/* The nearest sum, moved one place if that is on the wrong side. */
T FN(T a, T b) {
  return dvm_impl_sum_T(a, b * OP_factor, M_constant);
}
