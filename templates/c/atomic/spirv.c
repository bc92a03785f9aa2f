/* The atomic instructions of SPIR-V. */

/* One OpAtomic instruction. */
T FN_load(DVM_GENERIC T *address, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T __spirv_AtomicLoad(DVM_GENERIC T *, int, int);
  DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_SPIRV_RETURN_LOAD, __spirv_AtomicLoad, address);
}

/* One OpAtomic instruction. */
T FN_cas(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T __spirv_AtomicCompareExchange(DVM_GENERIC T *, int, int, int, T, T);
  DVM_AT(order, scope, DVM_SPIRV_RETURN_CAS, __spirv_AtomicCompareExchange, address, desired,
      expected);
}

/* One OpAtomic instruction. */
T FN_fetch(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T SPIRV(DVM_GENERIC T *, int, int, T);
  DVM_AT(order, scope, DVM_SPIRV_RETURN, SPIRV, address, value);
}

/* One OpAtomic instruction; a stored signalling NaN follows the device. */
T FN_minmax(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T SPIRV(DVM_GENERIC T *, int, int, T);
  /* Only a quiet NaN is sure to lose. */
  const T operand = dvm_impl_is_nan_T(value) ? dvm_impl_nan_T() : value;
  DVM_AT(order, scope, DVM_SPIRV_RETURN, SPIRV, address, operand);
}
