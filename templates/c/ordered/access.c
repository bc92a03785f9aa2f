/* Atomic loads and stores. */

/* The fence of that scope. */
void FN_fence(dvm_order order, dvm_scope scope) {
  if (DVM_IS(order, DVM_ORDER_RELAXED)) {
    return;
  }
  if (DVM_IS(scope, DVM_SCOPE_BLOCK)) {
    dvm_fence_block();
  } else if (DVM_IS(scope, DVM_SCOPE_DEVICE)) {
    dvm_fence_device();
  } else {
    dvm_fence_system();
  }
}

/* One ld instruction. */
T FN_ptx_load(const DVM_GENERIC T *address, dvm_order order, dvm_scope scope) {
  R held;
  dvm_ordered_fence(DVM_IS(order, DVM_ORDER_SEQ_CST) ? order : DVM_ORDER_RELAXED, scope);
  if (DVM_IS(order, DVM_ORDER_RELAXED)) {
    DVM_PTX_AT_SCOPE(
        scope, "ld.relaxed", "b{T.width} %0, [%1];", : "={R.ptx_register}"(held) : "l"(address));
  } else {
    DVM_PTX_AT_SCOPE(
        scope, "ld.acquire", "b{T.width} %0, [%1];", : "={R.ptx_register}"(held) : "l"(address));
    DVM_PTX_HOLD_ACCESSES();
  }
  return (T)held;
}

/* One st instruction. */
void FN_ptx_store(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const R held = value;
  if (DVM_IS(order, DVM_ORDER_RELAXED) || DVM_IS(order, DVM_ORDER_SEQ_CST)) {
    dvm_ordered_fence(order, scope);
    DVM_PTX_AT_SCOPE(
        scope, "st.relaxed", "b{T.width} [%0], %1;", : : "l"(address), "{R.ptx_register}"(held));
  } else {
    DVM_PTX_HOLD_ACCESSES();
    DVM_PTX_AT_SCOPE(
        scope, "st.release", "b{T.width} [%0], %1;", : : "l"(address), "{R.ptx_register}"(held));
  }
}

/* One load instruction. */
T FN_amdgcn_load(const DVM_GENERIC T *address, dvm_order order, dvm_scope scope) {
  const int is_plain = DVM_IS(order, DVM_ORDER_RELAXED) || DVM_IS(order, DVM_ORDER_SEQ_CST);
  return __scoped_atomic_load_n(
      address, is_plain ? (int)order : __ATOMIC_ACQUIRE, DVM_AMD_SCOPE(scope));
}

/* One store instruction. */
void FN_amdgcn_store(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const int is_plain = DVM_IS(order, DVM_ORDER_RELAXED) || DVM_IS(order, DVM_ORDER_SEQ_CST);
  __scoped_atomic_store_n(
      address, value, is_plain ? (int)order : __ATOMIC_RELEASE, DVM_AMD_SCOPE(scope));
}

/* A relaxed load, between fences if it orders. */
T FN_fenced_load(const DVM_GENERIC T *address, dvm_order order, dvm_scope scope) {
  const dvm_u32 offset = (dvm_u32)((DVM_ADDRESS_TYPE)address % sizeof(WORD));
  const DVM_GENERIC void *const start = (const DVM_GENERIC char *)address - offset;
  dvm_ordered_fence(DVM_IS(order, DVM_ORDER_SEQ_CST) ? order : DVM_ORDER_RELAXED, scope);
  const WORD word = dvm_impl_atomic_load_WORD((DVM_GENERIC WORD *)start, scope);
  dvm_ordered_fence(order, scope);
  return (T)(word >> 8 * offset);
}

/* An exchange. */
void FN_exchange(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const int is_acquire = DVM_IS(order, DVM_ORDER_ACQUIRE);
  dvm_atomic_exch_explicit_T(address, value, is_acquire ? DVM_ORDER_RELEASE : order, scope);
}
