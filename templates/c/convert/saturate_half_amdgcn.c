/* v_cvt, which saturates, and gives 0 for a NaN. */
I FN(T x) {
  /* Hidden on both sides, the cast can only become that instruction. Held as a half, the result
   * is not widened for it. */
  const I result = (I)DVM_BIT_CAST(dvm_native_T, dvm_impl_opaque_T(x));
  dvm_native_T held = DVM_BIT_CAST(dvm_native_T, result);
  __asm__("" : "+v"(held));
  return DVM_BIT_CAST(I, held);
}
