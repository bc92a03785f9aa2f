/* One atom instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const T_bits operand = DVM_BIT_CAST(T_bits, value);
  T_bits old;
  DVM_PTX_ATOM(T_width == 32, order, scope, "{PTX} %0, [%1], %2;", "={T.ptx_register}"(old),
      address, "{T.ptx_register}"(operand));
  return DVM_BIT_CAST(T, old);
}
