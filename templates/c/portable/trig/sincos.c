/* The same bits as the sine and the cosine, from one reduction. */
void FN(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  *sine = dvm_impl_flip_T(dvm_impl_sin_reduced_T(r.hi, r.lo, r.n), dvm_impl_top_T(x));
  *cosine = dvm_impl_sin_reduced_T(r.hi, r.lo, (r.n & 3) + 1);
}
