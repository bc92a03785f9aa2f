/* One ld instruction. */
T FN(DVM_GENERIC T *address, dvm_scope scope) {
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
