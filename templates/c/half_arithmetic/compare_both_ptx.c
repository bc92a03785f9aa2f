/* One setp instruction. */
dvm_bool FN(T a, T b) {
  dvm_u32 holds;
  __asm__("{ .reg .pred x, y; setp.{C}{N.suffix}.{T.ptx} x|y, %1, %2; and.pred x, x, y; selp.u32 "
          "%0, 1, 0, x; }"
      : "=r"(holds)
      : "r"(DVM_BIT_CAST(dvm_u32, a)), "r"(DVM_BIT_CAST(dvm_u32, b)));
  return holds != 0;
}
