/* As the logarithm itself. */
T FN(T x, dvm_i32 n) {
  if (!dvm_impl_is_positive_normal_T(x)) {
    return dvm_impl_log_rare_T(x);
  }
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  return dvm_impl_log_join_T((T)(parts.n + n), parts.hi);
}
