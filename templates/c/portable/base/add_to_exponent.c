/* Integer arithmetic on the leading word alone. */
T FN(T x, dvm_u32 n) {
  const dvm_u32 top = dvm_impl_top_T(x) + (n << (31 - T_exponent_bits));
  const T_bits rest = DVM_BIT_CAST(T_bits, x) & (((T_bits)1 << (T_width - 32)) - 1);
  const T_bits bits = (T_bits)top << (T_width - 32) | rest;
  return DVM_BIT_CAST(T, bits);
}
