/* One instruction. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  __scoped_atomic_compare_exchange_n(
      address, &expected, desired, 0, (int)order, DVM_FAILURE_ORDER(order), DVM_AMD_SCOPE(scope));
  return expected;
}
