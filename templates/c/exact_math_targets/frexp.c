/* Scales a subnormal up, then replaces the exponent field. */
T FN(T x, DVM_GENERIC dvm_i32 *exponent) {
  const int full = (1 << T_exponent_bits) - 1;
  const T_bits fields = (T_bits)full << T_fraction_bits;
  const int tiny = (DVM_BIT_CAST(T_bits, x) & fields) == 0;
  const T scaled = dvm_mul_rn_T(x, tiny ? (T)((T_bits)1 << T_fraction_bits) : 1);
  const T_bits bits = DVM_BIT_CAST(T_bits, scaled);
  const int field = (int)(bits >> T_fraction_bits) & full;
  const int regular = (dvm_u32)(field - 1) < (dvm_u32)(full - 1);
  const T_bits fraction = (bits & ~fields) | (T_bits)(full / 2 - 1) << T_fraction_bits;
  *exponent = regular ? field - (full / 2 - 1) - (tiny ? T_fraction_bits : 0) : 0;
  return regular ? DVM_BIT_CAST(T, fraction) : x;
}
