/* A guess at a^(-1/3) from the bits, a polynomial in its residual, and one step of Newton's method
 * on the root itself. */
T FN(T x) {
  /* Four thirds of the bits of 1, less an offset that centres the residual within 0.107. */
  const dvm_u32 start = DVM_PER_TYPE(T, 0x54a20000U, 0x553ef000U);
  const T guess = dvm_impl_from_top_T(start - dvm_impl_top_T(x) / 3);
  const T residual = dvm_fma_rn_T(dvm_mul_rn_T(-x, guess), dvm_mul_rn_T(guess, guess), 1);
  const T y = dvm_mul_rn_T(guess, dvm_impl_rcbrt_fit_T(residual));
  const T square = dvm_mul_rn_T(y, y), root = dvm_mul_rn_T(x, square);
  const T rest = dvm_fma_rn_T(-root, dvm_mul_rn_T(root, root), x);
  return dvm_fma_rn_T(rest, dvm_mul_rn_T(square, dvm_impl_third_T), root);
}
