/* A saturating conversion. */
I FN(T x) {
  DVM_SPIRV_BUILTIN I CALL(T);
  /* A NaN should give 0 by itself, but Intel's CPU runtime gives all ones under AVX-512. */
  const I_bits for_nan = (I_bits)(T_width + I_width > 64) << (I_width - 1);
  return dvm_impl_is_nan_T(x) ? (I)for_nan : CALL(x);
}
