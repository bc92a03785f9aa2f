/* The low word joins f, and what is left of it enters to the first order. */
T FN(T x, T x_lo) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const dvm_impl_wide_T f = dvm_impl_quick_fma_T(x_lo, dvm_impl_power_of_two_T(-parts.n), parts.hi);
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f.hi);
  const T lo = dvm_add_rn_T(rest.lo, dvm_fma_rn_T(-f.lo, rest.hi, f.lo));
  return dvm_impl_add_octaves_T((T)parts.n, rest.hi, lo);
}
