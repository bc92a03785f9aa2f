/* The compiler's atomic builtin. */
T FN(DVM_GENERIC T *address, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  return __atomic_load_n((DVM_GENERIC cell *)address, __ATOMIC_RELAXED);
}
