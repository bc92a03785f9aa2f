/* The larger less the smaller, which borrows from no other lane. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 larger = dvm_max_P(a, b);
  return (larger ^ P_flip) - (larger ^ a ^ b ^ P_flip);
}
