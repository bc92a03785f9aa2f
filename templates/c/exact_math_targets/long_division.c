/* 18 bits at a time. A rough digit leaves an exact rest, which the next takes up. */
T FN(T rest, T divisor, T inverse, dvm_i32 gap, DVM_GENERIC dvm_u32 *quotient) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  /* Added to a digit, this leaves it rounded in the low bits. */
  const T rounder = (T)((T_bits)3 << (T_fraction_bits - 1));
  dvm_u32 digits = 0;
  do {
    const int places = dvm_min_i32(gap, 18);
    rest *= dvm_impl_signed_T(0, (dvm_u64)(bias + places) << T_fraction_bits);
    const T digit = dvm_fma_rn_T(rest, inverse, rounder);
    rest = dvm_fma_rn_T(rounder - digit, divisor, rest);
    digits = (digits << (places & 31)) + (dvm_u32)DVM_BIT_CAST(T_bits, digit);
    gap -= places;
  } while (gap > 0);
  *quotient = digits;
  return rest;
}
