/* Fills each lane with its top bit. */
dvm_u32 FN(dvm_u32 a) {
  const dvm_u32 tops = a & P_tops;
  return (tops - (tops >> (P_lane - 1))) | tops;
}
