/* Compares the bits, which no floating-point flag can assume away. */
dvm_i32 FN(T x) {
  const T_bits infinity = (((T_bits)1 << T_exponent_bits) - 1) << T_fraction_bits;
  const T_bits magnitude = ((T_bits)1 << (T_width - 1)) - 1;
  return (DVM_BIT_CAST(T_bits, x) & magnitude) > infinity;
}
