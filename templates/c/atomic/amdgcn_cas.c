/* One instruction. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  DVM_WITH_FAILURE_ORDER(order, DVM_SCOPED_CAS, address, &expected, desired, DVM_AMD_SCOPE(scope));
  return expected;
}
