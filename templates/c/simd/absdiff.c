/* The larger less the smaller, which borrows from no other lane. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (dvm_max_P(a, b) ^ P_flip) - (dvm_min_P(a, b) ^ P_flip);
}
