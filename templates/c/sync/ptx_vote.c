/* One bar instruction. */
dvm_i32 FN(dvm_i32 vote) {
  dvm_i32 result;
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__(
      "{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.{V.cuda}.pred p, 0, p; selp.s32 %0, 1, 0, p; }"
      : "=r"(result)
      : "r"(vote)
      : "memory");
  DVM_PTX_HOLD_ACCESSES();
  return result;
}
