/* The average rounded down, and one more for an odd sum above zero. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 biased = dvm_hadd_U(a ^ P_tops, b ^ P_tops);
  return (biased + ((biased & P_tops) >> (P_lane - 1) & (a ^ b))) ^ P_tops;
}
