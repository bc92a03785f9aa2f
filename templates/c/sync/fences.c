/* Memory fences. */

/* One instruction. */
void FN_ptx(void) {
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("{PTX};" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* The compiler's fence. */
void FN_gnu(void) {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

/* The compiler's fence. */
void FN_amdgcn(void) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "{S.amd}");
}

/* OpMemoryBarrier. */
void FN_spirv(void) {
  DVM_SPIRV_BUILTIN void __spirv_MemoryBarrier(int, int);
  DVM_SPIRV_HOLDING_ACCESSES(__spirv_MemoryBarrier(S_spirv, DVM_SPIRV_ALL_MEMORY));
}
