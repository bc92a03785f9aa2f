/* A full exponent field. */
dvm_u64 FN(void) {
  return (((dvm_u64)1 << T_exponent_bits) - 1) << T_fraction_bits;
}
