/* One match instruction. */
dvm_lanemask_t FN(dvm_lanemask_t mask, T value, DVM_GENERIC dvm_i32 *same) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__(
      "{ .reg .pred p; match.all.sync.b{T.width} %0|p, %2, %3; selp.s32 %1, 1, 0, p; }"
      : "=r"(lanes), "=r"(*same)
      : "{T.ptx_register}"(value), "r"((dvm_u32)mask));
  return lanes;
}
