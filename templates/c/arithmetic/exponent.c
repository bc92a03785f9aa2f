/* The field less the bias, and less what normalizing a subnormal takes. */
dvm_i32 FN(T x) {
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  const int field = (int)(magnitude >> T_fraction_bits);
  const int top = field ? field : 64 - dvm_clz_u64(magnitude) - T_fraction_bits;
  return top - ((1 << (T_exponent_bits - 1)) - 1) - 52;
}
