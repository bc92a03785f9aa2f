/* The compiler's atomic builtin. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  typedef T cell __attribute__((aligned(sizeof(T)))); /* ILP32 may assume less */
  (void)scope;
  __atomic_compare_exchange_n(
      (DVM_GENERIC cell *)address, &expected, desired, 0, (int)order, DVM_FAILURE_ORDER(order));
  return expected;
}
