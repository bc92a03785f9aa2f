/* Compares the bits as integers. */
T FN(T a, T b) {
  const S a_bits = DVM_BIT_CAST(S, a);
  const S b_bits = DVM_BIT_CAST(S, b);
  /* Floats are ordered as their bits are, but backwards when both are negative. */
  const S best = (a_bits & b_bits) < 0 ? dvm_OPPOSITE_S(a_bits, b_bits) : dvm_M_S(a_bits, b_bits);
  if (dvm_impl_is_nan_T(a)) {
    return b;
  }
  return dvm_impl_is_nan_T(b) ? a : DVM_BIT_CAST(T, best);
}
