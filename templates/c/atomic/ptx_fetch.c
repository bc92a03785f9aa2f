/* One atom instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_PTX_RETURN_IF_DEFAULT(order, scope, GNU, address, value);
  T old;
  DVM_PTX_ATOM(INTEGER * T_width == 32, order, scope, "{PTX} %0, [%1], %2;",
      "={T.ptx_register}"(old), address, "{T.ptx_register}"(value));
  return old;
}
