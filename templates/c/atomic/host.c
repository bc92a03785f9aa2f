/* The atomic builtins of gcc and clang. */

/* The compiler's atomic builtin. */
T FN_load(DVM_GENERIC T *address, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  return __atomic_load_n((DVM_GENERIC cell *)address, __ATOMIC_RELAXED);
}

/* The compiler's atomic builtin. */
T FN_cas(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  DVM_WITH_FAILURE_ORDER(order, DVM_GNU_CAS, (DVM_GENERIC cell *)address, &expected, desired);
  return expected;
}

/* The compiler's atomic builtin. */
T FN_fetch(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  return BUILTIN((DVM_GENERIC cell *)address, value, (int)order);
}
