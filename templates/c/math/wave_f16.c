/* Takes off a multiple of pi, and uses one polynomial for the rest. */
T FN(T x, dvm_bool cosine) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  dvm_u32 sign;
  const dvm_f32 rest = dvm_impl_small_rest_f32(wide, cosine, (DVM_GENERIC dvm_u32 *)&sign);
  return dvm_f32_to_T(dvm_impl_small_sine_f32(wide, cosine, rest, sign));
}
