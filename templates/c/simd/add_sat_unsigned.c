/* Adds no more than the room that is left. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return a + dvm_min_P(b, ~a);
}
