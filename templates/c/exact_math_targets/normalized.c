/* Scales a subnormal up. */
T FN(T x, DVM_GENERIC dvm_i32 *bias) {
  const int tiny = (DVM_BIT_CAST(T_bits, x) & (T_bits)dvm_impl_infinity_T()) == 0;
  *bias = (1 << (T_exponent_bits - 1)) - 1 + (tiny ? T_fraction_bits : 0);
  return tiny ? dvm_mul_rn_T(x, (T)((T_bits)1 << T_fraction_bits)) : x;
}
