/* The choice between a folded constant and the tuned function. LLVM moves nothing that depends on
 * the test, so the function is called before it. */

/* A choice. */
T FN_unary(T x) {
  const T tuned = dvm_impl_tuned_F_T(x);
  return __builtin_constant_p(BUILTIN(x)) ? BUILTIN(x) : tuned;
}

/* A choice. LLVM has no inverse cosine, but programs write pi as acos(-1). */
T FN_acos(T x) {
  const T tuned = dvm_impl_tuned_F_T(x);
  return __builtin_constant_p(x) && x == -1 ? dvm_impl_pi_T : tuned;
}

/* A choice. */
T FN_pow(T x, T y) {
  const T tuned = dvm_impl_tuned_F_T(x, y);
  return __builtin_constant_p(__builtin_elementwise_pow(x, y)) ? __builtin_elementwise_pow(x, y)
                                                               : tuned;
}
