/* An estimate, or the neighbour that the residuals point to. */
T FN(T x) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x);
  /* Scaling keeps the residuals from underflowing. */
  const T scale = (T)((T_bits)1 << (T_width - 1)) * 2;
  const int tiny = (T_signed)bits < (T_signed)1 << (T_width - 3);
  const T square = tiny ? x * (scale * scale) : x;
  const T close = dvm_impl_close_sqrt_T(square);
  const T below = dvm_impl_step_T(close, -1);
  const T above = dvm_impl_step_T(close, 1);
  /* No float lies between the product of two neighbours and the square of their midpoint. */
  T root = dvm_fma_rn_T(-below, close, square) <= 0 ? below : close;
  root = dvm_fma_rn_T(-above, close, square) > 0 ? above : root;
  root = tiny ? root * (1 / scale) : root;
  /* The steps above leave a special x right only if the estimate does, and NaNs are honoured. */
  if (TRUSTED ? 1 : bits - 1 < (T_bits)dvm_impl_infinity_T() - 1) {
    return root;
  }
  return bits > (T_bits)1 << (T_width - 1) ? dvm_impl_nan_T() : x;
}
