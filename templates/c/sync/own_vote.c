/* The one thread's own vote. */
dvm_i32 FN(dvm_i32 vote) {
  return vote != 0;
}
