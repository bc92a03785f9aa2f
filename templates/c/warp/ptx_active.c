/* One activemask instruction. */
dvm_lanemask_t FN(void) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("activemask.b32 %0;" : "=r"(lanes));
  return lanes;
}
