/* Atomics on 128 bits. */

/* atom.cas.b128, between fences if it orders. It needs PTX 8.3, and 8.4 for the system's scope. */
T FN_cas_ptx(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  T old;
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    dvm_fence_system();
  }
  if (DVM_IS(scope, DVM_SCOPE_SYSTEM)) {
    __asm__ __volatile__("{ .reg .b128 r, e, d; mov.b128 e, {%3, %4}; mov.b128 d, {%5, %6}; "
                         "atom.relaxed.sys.cas.b128 r, [%2], e, d; mov.b128 {%0, %1}, r; }"
        : "=l"(old.low), "=l"(old.high)
        : "l"(address), "l"(expected.low), "l"(expected.high), "l"(desired.low), "l"(desired.high)
        : "memory");
  } else {
    __asm__ __volatile__("{ .reg .b128 r, e, d; mov.b128 e, {%3, %4}; mov.b128 d, {%5, %6}; "
                         "atom.relaxed.gpu.cas.b128 r, [%2], e, d; mov.b128 {%0, %1}, r; }"
        : "=l"(old.low), "=l"(old.high)
        : "l"(address), "l"(expected.low), "l"(expected.high), "l"(desired.low), "l"(desired.high)
        : "memory");
  }
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    dvm_fence_system();
  }
  return old;
}

/* atom.exch.b128, between fences if it orders. It needs PTX 8.3, and 8.4 for the system's scope. */
T FN_exchange_ptx(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  T old;
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    dvm_fence_system();
  }
  if (DVM_IS(scope, DVM_SCOPE_SYSTEM)) {
    __asm__ __volatile__("{ .reg .b128 r, v; mov.b128 v, {%3, %4}; "
                         "atom.relaxed.sys.exch.b128 r, [%2], v; mov.b128 {%0, %1}, r; }"
        : "=l"(old.low), "=l"(old.high)
        : "l"(address), "l"(value.low), "l"(value.high)
        : "memory");
  } else {
    __asm__ __volatile__("{ .reg .b128 r, v; mov.b128 v, {%3, %4}; "
                         "atom.relaxed.gpu.exch.b128 r, [%2], v; mov.b128 {%0, %1}, r; }"
        : "=l"(old.low), "=l"(old.high)
        : "l"(address), "l"(value.low), "l"(value.high)
        : "memory");
  }
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    dvm_fence_system();
  }
  return old;
}

/* The compiler's compare-and-swap, which needs no library. */
T FN_cas_builtin(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  (void)order, (void)scope;
  const __uint128_t old = __sync_val_compare_and_swap((__uint128_t *)(void *)address,
      DVM_BIT_CAST(__uint128_t, expected), DVM_BIT_CAST(__uint128_t, desired));
  return DVM_BIT_CAST(T, old);
}

/* lock cmpxchg16b. */
T FN_cas_x86(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  (void)order, (void)scope;
  __asm__ __volatile__("lock cmpxchg16b %0"
      : "+m"(*address), "+a"(expected.low), "+d"(expected.high)
      : "b"(desired.low), "c"(desired.high)
      : "memory", "cc");
  return expected;
}

/* A call is a compile error, since this machine has no such instruction. */
T FN_lacking(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  (void)address, (void)desired, (void)order, (void)scope;
  DVM_STOP_COMPILE(atomics_of_128_bits_need_sm_90_or_a_64_bit_cpu);
  return expected;
}

/* A compare-and-swap loop. */
T FN_exchange_loop(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  T found = value;
  T seen;
  do {
    seen = found;
    found = dvm_atomic_cas_explicit_T(address, seen, value, order, scope);
  } while (found.low != seen.low || found.high != seen.high);
  return seen;
}
