/* v_cvt, which saturates, and gives 0 for a NaN. */
I FN(T x) {
  /* Hidden on both sides, the cast can only become that instruction. Assembly for it would lack
   * the wait states that the backend puts around its own. */
  I result = (I)dvm_impl_opaque_T(x);
  __asm__("" : "+v"(result));
  const int marks_nan = T_width > 32;
  return marks_nan && dvm_impl_is_nan_T(x) ? (I)0x80000000 : result;
}
