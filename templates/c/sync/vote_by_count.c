/* Counts the votes that would decide it. */
dvm_i32 FN(dvm_i32 vote) {
  return (dvm_barrier_count((vote != 0) == V_decisive) != 0) == V_decisive;
}
