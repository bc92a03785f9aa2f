/* A counter in shared memory, between three barriers. */
dvm_i32 FN(dvm_i32 vote) {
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
