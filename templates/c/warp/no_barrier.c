/* There is no other lane to wait for. */
void FN(dvm_lanemask_t mask) {
  (void)mask;
}
