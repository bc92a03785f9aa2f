/* One load instruction. */
T FN(DVM_GENERIC T *address, dvm_scope scope) {
  return __scoped_atomic_load_n(address, __ATOMIC_RELAXED, DVM_AMD_SCOPE(scope));
}
