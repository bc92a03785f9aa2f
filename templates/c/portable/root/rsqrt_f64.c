/* A guess from the bits, a polynomial in its residual, and one step of Newton's method.
 * Worst error found: 0.86 ulp. */
T FN(T x) {
  const T y = dvm_impl_rsqrt_normal_T(x);
  /* Within these limits the result's square is normal. */
  return DVM_RARELY(!dvm_impl_within_T(x, 0x1p-1000, 0x1p1000)) ? dvm_impl_rsqrt_rare_T(x) : y;
}
