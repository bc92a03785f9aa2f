/* The compiler's atomic builtin. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  return BUILTIN((DVM_GENERIC cell *)address, value, (int)order);
}
