/* One instruction; at system scope, a loop where PCIe does not carry it. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* LLVM 19 would keep the instruction. */
  if (!DVM_FEATURE_CLANG_22 && scope == DVM_SCOPE_SYSTEM) {
    return dvm_impl_atomic_OP_loop_T(address, value, order, scope);
  }
  DVM_AMD_RETURN(order, scope, GNU, address, value);
}
