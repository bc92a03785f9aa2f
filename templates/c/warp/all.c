/* A ballot of the votes against. */
dvm_i32 FN(dvm_lanemask_t mask, dvm_i32 vote) {
  return dvm_ballot(mask, vote == 0) == 0;
}
