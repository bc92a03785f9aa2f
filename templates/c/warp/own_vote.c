/* The one lane's own vote. */
dvm_lanemask_t FN(dvm_lanemask_t among, dvm_i32 vote) {
  (void)among;
  return vote != 0;
}
