/* A fixed shift where the result is normal. Without AVX2, a loop of the general case is slow. */
T FN(W x) {
  const U rebias = (1 << (W_exponent_bits - 1)) - (1 << (T_exponent_bits - 1));
  const U bits = DVM_BIT_CAST(U, x);
  const U unit = (U)1 << W_fraction_bits;
  const U rebiased = (bits << 1 >> 1) - rebias * unit;
  if (__builtin_expect(rebiased - unit >= (((U)1 << T_exponent_bits) - 2) * unit, 0)) {
    return dvm_impl_narrow_W_to_T(x, DVM_ROUNDING_RN);
  }
  const U rounded = dvm_impl_shift_rn_U(rebiased, W_fraction_bits - T_fraction_bits);
  return dvm_impl_signed_T((dvm_i32)(bits >> (W_width - 1)), rounded);
}
