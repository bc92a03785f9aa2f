/* Every active lane, whatever its mask, since they share one program counter. */
dvm_lanemask_t FN(dvm_lanemask_t mask) {
  (void)mask;
  return dvm_active_lanes();
}
