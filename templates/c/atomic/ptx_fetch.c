/* One atom instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_PTX_RETURN_IF_DEFAULT(order, scope, GNU, address, value);
  T old;
  DVM_AT(order, scope, DVM_PTX, "atom", "{PTX} %0, [%1], %2;", "={T.ptx_register}"(old),
      "l"(address), "{T.ptx_register}"(value));
  return old;
}
