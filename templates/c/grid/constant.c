/* A constant, since there is one thread. */
dvm_u32 FN(void) {
  return VALUE;
}
