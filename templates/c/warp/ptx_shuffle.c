/* One shfl instruction. */
dvm_u32 FN(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 groups = (32 - (dvm_u32)width) << 8 | S_edge;
  dvm_u32 result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("shfl.sync.{S.ptx}.b32 %0, %1, %2, %3, %4;"
      : "=r"(result)
      : "r"(value), "r"(lane), "r"(groups), "r"((dvm_u32)mask));
  return result;
}
