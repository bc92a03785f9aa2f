/* A ballot in which all vote yes. */
dvm_lanemask_t FN(void) {
  return dvm_impl_votes(DVM_FULL_MASK, 1);
}
