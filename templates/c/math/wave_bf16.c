/* Takes off a multiple of pi, in integers for a large x, and uses one polynomial for the rest. */
T FN(T x, dvm_bool cosine) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  const dvm_f32 a = dvm_impl_fabs_f32(wide);
  dvm_u32 sign;
  dvm_f32 rest = dvm_impl_small_rest_f32(wide, cosine, (DVM_GENERIC dvm_u32 *)&sign);
  if (DVM_RARELY(a >= 0x1p12F && dvm_isfinite_f32(a))) {
    const dvm_u64 quarter = (dvm_u64)1 << 62;
    const dvm_u64 turns = dvm_impl_turns_T(x) + (cosine ? quarter : 0);
    rest = (dvm_f32)(dvm_i64)(turns << 1) * (dvm_impl_pi_f32 * 0x1p-64F);
    sign = (dvm_u32)((turns + quarter) >> 32);
  }
  return dvm_f32_to_T(dvm_impl_small_sine_f32(wide, cosine, rest, sign));
}
