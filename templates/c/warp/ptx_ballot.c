/* One vote instruction. */
dvm_lanemask_t FN(dvm_lanemask_t among, dvm_i32 vote) {
  dvm_u32 ballot;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
      : "=r"(ballot)
      : "r"(vote), "r"((dvm_u32)among));
  return ballot;
}
