/* The sum in two words. */
T FN(T n, T f) {
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f);
  return dvm_impl_add_octaves_T(n, rest.hi, rest.lo);
}
