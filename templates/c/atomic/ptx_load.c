/* One ld instruction. */
T FN(DVM_GENERIC T *address, dvm_scope scope) {
  T old;
  DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_PTX, "ld", "b{T.width} %0, [%1];",
      "={T.ptx_register}"(old), "l"(address));
  return old;
}
