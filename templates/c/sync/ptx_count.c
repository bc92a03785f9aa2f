/* One bar instruction. */
dvm_i32 FN(dvm_i32 vote) {
  dvm_i32 count;
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }"
      : "=r"(count)
      : "r"(vote)
      : "memory");
  return count;
}
