/* A comparison, whose result is a mask. */
dvm_lanemask_t FN(dvm_lanemask_t among, dvm_i32 vote) {
  (void)among;
  return __builtin_amdgcn_ballot_w64(vote != 0);
}
