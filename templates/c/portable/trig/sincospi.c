/* The same bits as the sine and the cosine, from one reduction. */
void FN(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_pi_T(x);
  const T y = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), 0);
  *sine = dvm_impl_flip_T(y, dvm_impl_top_T(x));
  *cosine = dvm_add_rn_T(dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1), 0);
}
