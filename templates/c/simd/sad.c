/* Folds the lanes of the difference onto each other. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 differences = dvm_absdiff_P(a, b);
  const dvm_u32 pairs = (differences & P_evens) + (differences >> P_lane & P_evens);
  return P_lane < 16 ? (pairs & 0xffff) + (pairs >> 16) : pairs;
}
