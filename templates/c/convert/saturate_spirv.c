/* A saturating conversion, whose NaN gives 0. */
I FN(T x) {
  DVM_SPIRV_BUILTIN I CALL(T);
  const int marks_nan = T_width + I_width > 64;
  return marks_nan && dvm_impl_is_nan_T(x) ? (I)((I_bits)1 << (I_width - 1)) : CALL(x);
}
