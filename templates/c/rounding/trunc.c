/* Clears the bits below the units place. */
T FN(T x) {
  const int bias = (1 << (T_exponent_bits - 1)) - 1;
  T_bits bits = DVM_BIT_CAST(T_bits, x);
  const int exponent = (int)(bits << 1 >> (T_fraction_bits + 1)) - bias;
  if (exponent >= T_fraction_bits) {
    return x;
  }
  const int cleared = exponent < 0 ? T_width - 1 : T_fraction_bits - exponent;
  bits = bits >> cleared << cleared;
  return DVM_BIT_CAST(T, bits);
}
