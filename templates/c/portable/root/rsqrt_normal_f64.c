/* A guess from the bits, a polynomial in its residual, and one step of Newton's method. */
T FN(T x) {
  /* Three halves of the bits of 1, less an offset that centres the residual within 0.07. */
  const T guess = dvm_impl_from_top_T(0x5fe6e000U - (dvm_impl_top_T(x) >> 1));
  const T y =
      dvm_mul_rn_T(guess, dvm_impl_rsqrt_fit_T(dvm_fma_rn_T(-x, dvm_mul_rn_T(guess, guess), 1)));
  return dvm_fma_rn_T(dvm_mul_rn_T(y, 0.5), dvm_fma_rn_T(-x, dvm_mul_rn_T(y, y), 1), y);
}
