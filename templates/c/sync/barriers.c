/* Barriers for a block. */

/* There is no other thread to wait for. */
void FN_alone(void) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

/* The block's one barrier, since every thread takes part. */
void FN_unnamed(dvm_u32 name) {
  (void)name;
  dvm_barrier();
}

/* One bar instruction. */
void FN_ptx(void) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("bar.sync 0;" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* One barrier instruction. */
void FN_ptx_partial(dvm_u32 name, dvm_u32 threads) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("barrier.sync %0, %1;" : : "r"(name), "r"(threads) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* One barrier instruction. */
void FN_ptx_named(dvm_u32 name) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("barrier.sync %0;" : : "r"(name) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}

/* s_barrier, between fences. */
void FN_amdgcn(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

/* OpControlBarrier. */
void FN_spirv(void) {
  DVM_SPIRV_TOGETHER void __spirv_ControlBarrier(int, int, int);
  DVM_SPIRV_HOLDING_ACCESSES(
      __spirv_ControlBarrier(DVM_SPIRV_BLOCK, DVM_SPIRV_BLOCK, DVM_SPIRV_ALL_MEMORY));
}
