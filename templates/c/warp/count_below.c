/* A masked count. */
dvm_u32 FN(dvm_u32 bits, dvm_u32 sum) {
  return sum + (dvm_u32)dvm_popcount_u32(bits & (dvm_u32)((dvm_lanes_own() - 1) >> H_shift));
}
