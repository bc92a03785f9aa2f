/* The sine, one quadrant on.
 * Worst error found: 0.87 ulp in float, 0.85 in double. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  return dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1);
}
