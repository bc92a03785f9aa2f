/* The compiler's atomic builtin. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  DVM_WITH_FAILURE_ORDER(order, DVM_GNU_CAS, (DVM_GENERIC cell *)address, &expected, desired);
  return expected;
}
