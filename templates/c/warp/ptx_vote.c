/* One vote instruction. */
dvm_i32 FN(dvm_lanemask_t mask, dvm_i32 vote) {
  dvm_i32 result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.{V.cuda}.pred p, p, %2; "
                       "selp.s32 %0, 1, 0, p; }"
      : "=r"(result)
      : "r"(vote), "r"((dvm_u32)mask));
  return result;
}
