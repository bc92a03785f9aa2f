/* The lanes of the mask that have not exited; other lanes go their own way. */
dvm_lanemask_t FN(dvm_lanemask_t mask) {
  return dvm_impl_votes(mask, 1);
}
