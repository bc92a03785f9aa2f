/* One redux instruction. */
T FN(dvm_lanemask_t mask, T value) {
  T result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("redux.sync.{PTX} %0, %1, %2;"
      : "=r"(result)
      : "r"(value), "r"((dvm_u32)mask));
  return result;
}
