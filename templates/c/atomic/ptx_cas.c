/* One atom instruction. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  T old;
  DVM_PTX_ATOM(T_width == 32, order, scope, "cas.b{T.width} %0, [%1], %2, %3;",
      "={T.ptx_register}"(old), address, "{T.ptx_register}"(expected), "{T.ptx_register}"(desired));
  return old;
}
