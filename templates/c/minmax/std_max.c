/* A comparison and a select. */
T FN(T a, T b) {
  return dvm_impl_less_T(a, b) ? b : a;
}
