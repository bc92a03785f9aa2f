/* Only the most negative value keeps its top bit, and it loses one. */
dvm_u32 FN(dvm_u32 a) {
  const dvm_u32 magnitude = dvm_abs_P(a);
  return magnitude - ((magnitude & P_tops) >> (P_lane - 1));
}
