/* Takes off a multiple of pi / 2, and uses a polynomial for the sine or the cosine of the rest.
 * Worst error found: 0.87 ulp in float, 0.81 in double. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  return dvm_impl_flip_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), dvm_impl_top_T(x));
}
