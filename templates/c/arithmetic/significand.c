/* The fraction with its leading bit, moved up to bit 52. */
dvm_u64 FN(T x) {
  const dvm_u64 leading = (dvm_u64)1 << T_fraction_bits;
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  const dvm_u64 digits = magnitude < leading ? magnitude : leading | (magnitude & (leading - 1));
  return digits << (dvm_clz_u64(digits) - 11);
}
