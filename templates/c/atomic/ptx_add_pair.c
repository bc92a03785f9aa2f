/* One atom instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* Taken apart and put together, which costs nothing. Otherwise, if the value was cut from a
   * 64-bit register, ptxas 13.0 adds the wrong upper lane in shared memory. */
  dvm_u32 operand;
  __asm__("{ .reg .b16 x, y; mov.b32 {x, y}, %1; mov.b32 %0, {x, y}; }"
      : "=r"(operand)
      : "r"(DVM_BIT_CAST(dvm_u32, value)));
  dvm_u32 old;
  DVM_PTX_ATOM(
      0, order, scope, "add.noftz.{T.ptx} %0, [%1], %2;", "=r"(old), address, "r"(operand));
  return DVM_BIT_CAST(T, old);
}
