/* With x = 2^n (1 + f), n octaves and a polynomial for log(1 + f).
 * Worst errors found, in ulp of float and of double: log 0.69 and 0.64; log2 0.76 and 0.72;
 * log10 0.72 and 0.64. */
T FN(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const T y = dvm_impl_F_join_T((T)parts.n, parts.hi);
  return DVM_RARELY(!dvm_impl_is_positive_normal_T(x)) ? dvm_impl_F_rare_T(x) : y;
}
