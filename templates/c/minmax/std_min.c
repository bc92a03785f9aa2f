/* A comparison and a select. */
T FN(T a, T b) {
  return dvm_impl_less_T(b, a) ? b : a;
}
