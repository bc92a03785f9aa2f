/* One instruction. Given vectors, LLVM keeps a pair in one register around a loop. */
T FN(T a, T b, T c) {
  typedef dvm_u16 lanes __attribute__((ext_vector_type(2)));
  lanes result;
  __asm__("{PTX} %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(DVM_BIT_CAST(lanes, a)), "r"(DVM_BIT_CAST(lanes, b)), "r"(DVM_BIT_CAST(lanes, c)));
  return DVM_BIT_CAST(T, result);
}
