/* Tests for NaN, then compares. */
T FN(T a, T b) {
  if (dvm_impl_is_nan_T(a)) {
    return a;
  }
  return dvm_impl_is_nan_T(b) ? b : dvm_M_T(a, b);
}
