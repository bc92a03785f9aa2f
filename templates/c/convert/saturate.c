/* Casts what is in range, and picks a limit for the rest. With no branch, a loop vectorizes. */
I FN(T x) {
  const I_bits top_bit = (I_bits)1 << (I_width - 1);
  const I_bits largest = ~(I_bits)0 >> I_has_sign;
  const T limit = (T)top_bit * (2 - I_has_sign);
  const T_bits bits = DVM_BIT_CAST(T_bits, x);
  const T_bits reach = bits << I_has_sign >> I_has_sign;
  const T_bits inside = 0 - (T_bits)(reach < DVM_BIT_CAST(T_bits, limit));
  const T_bits safe = bits & inside;
  const I_bits beyond = largest ^ (0 - (I_bits)(bits >> (T_width - 1)));
  const I_bits otherwise = dvm_impl_is_nan_T(x) ? top_bit * (T_width + I_width > 64) : beyond;
  return (I)((I_bits)(I)DVM_BIT_CAST(T, safe) | (otherwise & ((I_bits)(inside & 1) - 1)));
}
