/* Takes off a multiple of 1/2, and uses a polynomial for the sine or the cosine of the rest.
 * Worst error found: 0.87 ulp in float, 0.82 in double. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  /* Adding 0 makes a zero positive, so that it takes the sign of x. */
  const T y = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), 0);
  return dvm_impl_flip_T(y, dvm_impl_top_T(x));
}
