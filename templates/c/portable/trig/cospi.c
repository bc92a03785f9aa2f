/* The sine, one quadrant on.
 * Worst error found: 0.85 ulp in float, 0.82 in double. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  /* Adding 0 makes a zero positive. */
  return dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1), 0);
}
