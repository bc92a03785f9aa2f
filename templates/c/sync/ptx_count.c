/* One bar instruction. */
dvm_i32 FN(dvm_i32 vote) {
  dvm_i32 count;
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }"
      : "=r"(count)
      : "r"(vote)
      : "memory");
  DVM_PTX_HOLD_ACCESSES();
  return count;
}
