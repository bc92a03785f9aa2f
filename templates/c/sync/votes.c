/* Barriers that also count or combine the threads' votes. */

/* The one thread's own vote. */
dvm_i32 FN_own(dvm_i32 vote) {
  return vote != 0;
}

/* Counts the votes that would decide it. */
dvm_i32 FN_by_count(dvm_i32 vote) {
  return (dvm_barrier_count((vote != 0) == V_decisive) != 0) == V_decisive;
}

/* One bar instruction. */
dvm_i32 FN_ptx(dvm_i32 vote) {
  dvm_i32 result;
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__(
      "{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.{V.cuda}.pred p, 0, p; selp.s32 %0, 1, 0, p; }"
      : "=r"(result)
      : "r"(vote)
      : "memory");
  DVM_PTX_HOLD_ACCESSES();
  return result;
}

/* One bar instruction. */
dvm_i32 FN_ptx_count(dvm_i32 vote) {
  dvm_i32 count;
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }"
      : "=r"(count)
      : "r"(vote)
      : "memory");
  DVM_PTX_HOLD_ACCESSES();
  return count;
}

/* A counter in shared memory, between three barriers. */
dvm_i32 FN_amdgcn_count(dvm_i32 vote) {
  static DVM_AMD_SHARED dvm_i32 count; /* NOLINT(bugprone-dynamic-static-initializers) */
  __scoped_atomic_store_n(&count, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  dvm_barrier();
  if (vote) {
    __scoped_atomic_fetch_add(&count, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  }
  dvm_barrier();
  const dvm_i32 result = count;
  dvm_barrier();
  return result;
}

/* A cell in shared memory, which each thread updates between barriers. */
dvm_i32 FN_amdgcn_reduce(dvm_i32 vote) {
  static DVM_AMD_SHARED dvm_i32 cell; /* NOLINT(bugprone-dynamic-static-initializers) */
  __scoped_atomic_store_n(&cell, START, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  dvm_barrier();
  if (vote != START) {
    FETCH(&cell, vote, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  }
  dvm_barrier();
  const dvm_i32 result = cell;
  dvm_barrier();
  return result;
}

/* OpControlBarrier, and OpGroupIAdd as a reduction. */
dvm_i32 FN_spirv_count(dvm_i32 vote) {
  DVM_SPIRV_TOGETHER int __spirv_GroupIAdd(int, int, int);
  dvm_barrier();
  return __spirv_GroupIAdd(DVM_SPIRV_BLOCK, 0, vote != 0);
}

/* OpenCL C's own reduction, since only a kernel may declare local memory there. */
dvm_i32 FN_opencl_count(dvm_i32 vote) {
  extern __attribute__((overloadable, convergent)) int work_group_reduce_add(int);
  dvm_barrier();
  return work_group_reduce_add(vote != 0);
}
