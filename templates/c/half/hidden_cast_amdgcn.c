/* v_cvt_f16_f32. */
T FN(W x) {
  /* The backend would make one instruction of a product and the cast, which loses a -0. */
  if (!__builtin_constant_p(x)) {
    __asm__("" : "+v"(x));
  }
  return dvm_impl_bare_W_to_T(x);
}
