/* The atomic instructions of NVIDIA GPUs. */

/* One ld instruction. */
T FN_load(DVM_GENERIC T *address, dvm_scope scope) {
  T old;
  if (DVM_PTX_IS_IN(shared, address)) {
    DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_PTX, "ld", "shared.b{T.width} %0, [%1];",
        "={T.ptx_register}"(old), "l"(DVM_PTX_ADDRESS_IN(local, address)));
    return old;
  }
  DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_PTX, "ld", "b{T.width} %0, [%1];",
      "={T.ptx_register}"(old), "l"(address));
  return old;
}

/* One atom instruction. */
T FN_cas(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  T old;
  DVM_PTX_ATOM(T_width == 32, order, scope, "cas.b{T.width} %0, [%1], %2, %3;",
      "={T.ptx_register}"(old), address, "{T.ptx_register}"(expected), "{T.ptx_register}"(desired));
  return old;
}

/* One atom instruction. */
T FN_fetch(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_PTX_RETURN_IF_DEFAULT(order, scope, GNU, address, value);
  T old;
  DVM_PTX_ATOM(INTEGER * T_width == 32, order, scope, "{PTX} %0, [%1], %2;",
      "={T.ptx_register}"(old), address, "{T.ptx_register}"(value));
  return old;
}

/* One atom instruction. */
T FN_bits(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const T_bits operand = DVM_BIT_CAST(T_bits, value);
  T_bits old;
  DVM_PTX_ATOM(T_width == 32, order, scope, "{PTX} %0, [%1], %2;", "={T.ptx_register}"(old),
      address, "{T.ptx_register}"(operand));
  return DVM_BIT_CAST(T, old);
}

/* One atom instruction. */
T FN_add_pair(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* Taken apart and put together, which costs nothing. Otherwise, if the value was cut from a
   * 64-bit register, ptxas 13.0 adds the wrong upper lane in shared memory. */
  dvm_u32 operand;
  DVM_PURE
  __asm__("{ .reg .b16 x, y; mov.b32 {x, y}, %1; mov.b32 %0, {x, y}; }"
      : "=r"(operand)
      : "r"(DVM_BIT_CAST(dvm_u32, value)));
  dvm_u32 old;
  DVM_PTX_ATOM(
      0, order, scope, "add.noftz.{T.ptx} %0, [%1], %2;", "=r"(old), address, "r"(operand));
  return DVM_BIT_CAST(T, old);
}
