/* One instruction; at system scope, a loop where that would fail on fine-grained memory. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* Only a quiet NaN is sure to lose. */
  const T operand = dvm_impl_is_nan_T(value) ? dvm_impl_nan_T() : value;
  DVM_AMD_AVOID_GFX7_CRASH(address);
  DVM_AMD_RETURN(order, scope, GNU, address, operand);
}
