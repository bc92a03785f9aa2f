/* Only the most negative value keeps its top bit, and it is inverted. */
dvm_u32 FN(dvm_u32 a) {
  const dvm_u32 magnitude = dvm_abs_P(a);
  return magnitude ^ dvm_impl_spread_U(magnitude);
}
