/* From the lane's number. */
dvm_lanemask_t FN(void) {
  return (dvm_lanes_own() - 1) & dvm_active_lanes();
}
