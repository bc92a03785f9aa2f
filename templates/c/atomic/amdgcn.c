/* The atomic instructions of AMD GPUs. */

/* One load instruction. */
T FN_load(DVM_GENERIC T *address, dvm_scope scope) {
  return __scoped_atomic_load_n(address, __ATOMIC_RELAXED, DVM_AMD_SCOPE(scope));
}

/* One instruction. */
T FN_cas(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  DVM_WITH_FAILURE_ORDER(order, DVM_SCOPED_CAS, address, &expected, desired, DVM_AMD_SCOPE(scope));
  return expected;
}

/* One instruction; at system scope, a loop where PCIe does not carry it. */
T FN_fetch(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AMD_RETURN(order, scope, GNU, address, value);
}

/* One instruction; at system scope, a loop where PCIe does not carry it. */
T FN_bitwise(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* LLVM 19 would keep the instruction. */
  if (!DVM_FEATURE_CLANG_22 && DVM_IS(scope, DVM_SCOPE_SYSTEM)) {
    return dvm_impl_atomic_OP_loop_T(address, value, order, scope);
  }
  DVM_AMD_RETURN(order, scope, GNU, address, value);
}

/* One instruction; at system scope a loop, since PCIe does not carry it. */
T FN_counter(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  if (DVM_IS(scope, DVM_SCOPE_SYSTEM)) {
    return dvm_impl_atomic_OP_loop_T(address, value, order, scope);
  }
  DVM_AT(order, scope, DVM_AMD_RETURN_COUNT, BUILTIN, address, value);
}

/* One instruction where it is right on fine-grained memory and keeps subnormals, else a loop. */
T FN_add(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AMD_ANY_MEMORY {
    return __scoped_atomic_fetch_add(address, value, (int)order, DVM_AMD_SCOPE(scope));
  }
}

/* One packed instruction when relaxed and below system scope, else a loop. */
T FN_add_pair(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  if (DVM_IS(order, DVM_ORDER_RELAXED) && !DVM_IS(scope, DVM_SCOPE_SYSTEM)) {
    return DVM_BIT_CAST(T, BUILTIN((dvm_native_T *)address, DVM_BIT_CAST(dvm_native_T, value)));
  }
  return dvm_impl_atomic_add_loop_T(address, value, order, scope);
}

/* One instruction where the processor has it; gfx90a flushes float subnormals in global memory. */
T FN_add_unsafe(DVM_GENERIC T *address, T value) {
  DVM_AMD_UNSAFE {
    return __scoped_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  }
}

/* One instruction; at system scope, a loop where that would fail on fine-grained memory. */
T FN_minmax(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* Only a quiet NaN is sure to lose. */
  const T operand = dvm_impl_is_nan_T(value) ? dvm_impl_nan_T() : value;
  DVM_AMD_AVOID_GFX7_CRASH(address);
  DVM_AMD_RETURN(order, scope, GNU, address, operand);
}
