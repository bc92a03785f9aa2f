/* One match instruction. */
dvm_lanemask_t FN(dvm_lanemask_t mask, T value) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("match.any.sync.b{T.width} %0, %1, %2;"
      : "=r"(lanes)
      : "{T.ptx_register}"(value), "r"((dvm_u32)mask));
  return lanes;
}
