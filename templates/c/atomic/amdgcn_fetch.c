/* One instruction; at system scope, a loop where PCIe does not carry it. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AMD_RETURN(order, scope, GNU, address, value);
}
