/* From the lane's number. */
dvm_lanemask_t FN(void) {
  return (dvm_lanemask_t)1 << dvm_lane();
}
