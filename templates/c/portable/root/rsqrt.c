/* A guess from the bits, a polynomial in its residual, and one step of Newton's method. */
T FN(T x) {
  /* Within these limits the result's square is normal. */
  if (DVM_RARELY(!dvm_impl_within_T(
          x, DVM_PER_TYPE(T, 0x1p-120f, 0x1p-1000), DVM_PER_TYPE(T, 0x1p120f, 0x1p1000)))) {
    return dvm_impl_rsqrt_rare_T(x);
  }
  return dvm_impl_rsqrt_normal_T(x);
}
