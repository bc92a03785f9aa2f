/* Comparisons. */
T FN(T x, dvm_i32 second) {
  if (dvm_impl_is_nan_T(x) || (second && x < 0)) {
    return dvm_impl_nan_T();
  }
  return x == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : 0;
}
