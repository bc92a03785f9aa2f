/* Does not wait. */
void FN(dvm_u32 nanoseconds) {
  (void)nanoseconds;
}
