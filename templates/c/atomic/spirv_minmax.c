/* One OpAtomic instruction; a stored signalling NaN follows the device. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T SPIRV(DVM_GENERIC T *, int, int, T);
  /* Only a quiet NaN is sure to lose. */
  const T operand = dvm_impl_is_nan_T(value) ? dvm_impl_nan_T() : value;
  DVM_AT(order, scope, DVM_SPIRV_RETURN, SPIRV, address, operand);
}
