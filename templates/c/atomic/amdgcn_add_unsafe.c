/* One instruction where the processor has it; gfx90a flushes float subnormals in global memory. */
T FN(DVM_GENERIC T *address, T value) {
  DVM_AMD_UNSAFE {
    return __scoped_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  }
}
