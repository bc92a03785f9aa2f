/* Then a clamp. */
T FN(T x) {
  return dvm_min_T(dvm_max_T(x, dvm_impl_constant_T(0)), dvm_impl_constant_T(1));
}
