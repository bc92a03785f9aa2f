/* Takes off a multiple of pi, less pi / 2 for a cosine, and uses one polynomial for the rest. */
T FN(T x) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  const dvm_f32 a = dvm_impl_fabs_f32(wide);
  const dvm_f32 per_pi = dvm_impl_two_over_pi_f32 / 2;
  const dvm_f32 rounded = F_quarters
      ? dvm_add_rn_f32(dvm_fma_rn_f32(a, per_pi, 0.5F), dvm_impl_rounder_f32)
      : dvm_fma_rn_f32(a, per_pi, dvm_impl_rounder_f32);
  const dvm_f32 whole = dvm_sub_rn_f32(rounded, dvm_impl_rounder_f32);
  const dvm_f32 n = F_quarters ? whole - 0.5F : whole;
  dvm_f32 r = dvm_fma_rn_f32(n, -dvm_impl_pi_lo_f32, dvm_fma_rn_f32(n, -dvm_impl_pi_f32, a));
  dvm_u32 sign = DVM_BIT_CAST(dvm_u32, rounded) << 31;
  /* Two parts of pi are enough for every half, but not for the range of a float. */
  if (T_exponent_bits > 5 && DVM_RARELY(a >= 0x1p12F && dvm_isfinite_f32(a))) {
    const dvm_u64 quarter = (dvm_u64)1 << 62;
    const dvm_u64 turns = dvm_impl_turns_bf16(DVM_BIT_CAST(dvm_bf16, x)) + F_quarters * quarter;
    r = (dvm_f32)(dvm_i64)(turns << 1) * (dvm_impl_pi_f32 * 0x1p-64F);
    sign = (dvm_u32)((turns + quarter) >> 32);
  }
  const dvm_f32 z = r * r;
  const dvm_f32 sine = dvm_fma_rn_f32(z * dvm_impl_small_sine_fit_f32(z), r, r);
  return dvm_f32_to_T(dvm_impl_flip_f32(sine, F_quarters ? sign : sign ^ dvm_impl_top_f32(wide)));
}
