/* Approximate functions of small floats on GPUs. */

/* A product, then the hardware's exp2. */
T FN_exp(T x) {
  return dvm_f32_to_T(dvm_impl_flushing_exp2_f32(dvm_T_to_f32(x) * F_factor));
}

/* The hardware's log2, then a product. */
T FN_log(T x) {
  return dvm_impl_bare_f32_to_T(dvm_impl_flushing_log2_f32(dvm_T_to_f32(x)) * F_factor);
}

/* A polynomial near 0, and 1 - 2 / (e^2x + 1) from the hardware's estimates elsewhere. */
T FN_tanh(T x) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  const dvm_f32 a = dvm_impl_fabs_f32(wide);
  const dvm_f32 z = a * a;
  const dvm_f32 near_zero = dvm_fma_rn_f32(z * dvm_impl_small_tanh_fit_f32(z), a, a);
  const dvm_f32 power = dvm_impl_flushing_exp2_f32(a * (2 * dvm_impl_log2_e_f32));
  const dvm_f32 near_one = dvm_fma_rn_f32(dvm_impl_rough_rcp_f32(power + 1), -2, 1);
  return dvm_f32_to_T(dvm_impl_with_sign_f32(a >= 0.5F ? near_one : near_zero, wide));
}

/* The digits of x, times the 64 bits of 2 / pi that add no whole turns. */
dvm_u64 FN_turns(T x) {
  const dvm_u32 unit = 1U << T_fraction_bits;
  const dvm_u32 bias = (1U << (T_exponent_bits - 1)) - 1;
  const dvm_u32 magnitude = (dvm_u32)dvm_impl_magnitude_T(x);
  const dvm_u32 skipped = magnitude / unit - bias - T_fraction_bits - 2;
  const dvm_i32 first = (dvm_i32)(skipped / 32 % 4);
  const dvm_u32 middle = dvm_impl_two_over_pi_word_f32(first + 1);
  const dvm_u32 high = dvm_funnel_l_u32(middle, dvm_impl_two_over_pi_word_f32(first), skipped);
  const dvm_u32 low = dvm_funnel_l_u32(dvm_impl_two_over_pi_word_f32(first + 2), middle, skipped);
  return dvm_join_u32(high, low) * (magnitude % unit + unit);
}

/* Takes off a multiple of pi, less pi / 2 for a cosine, with pi in two parts. */
T FN_rest(T x, dvm_bool cosine, DVM_GENERIC dvm_u32 *sign) {
  const T a = dvm_impl_fabs_T(x);
  const T per_pi = dvm_impl_two_over_pi_T / 2;
  const T rounded = cosine ? dvm_add_rn_T(dvm_fma_rn_T(a, per_pi, 0.5F), dvm_impl_rounder_T)
                           : dvm_fma_rn_T(a, per_pi, dvm_impl_rounder_T);
  const T whole = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T n = cosine ? whole - 0.5F : whole;
  *sign = DVM_BIT_CAST(dvm_u32, rounded) << 31;
  return dvm_fma_rn_T(n, -dvm_impl_pi_lo_T, dvm_fma_rn_T(n, -dvm_impl_pi_T, a));
}

/* One polynomial. */
T FN_sine(T x, dvm_bool cosine, T rest, dvm_u32 sign) {
  const T z = rest * rest;
  const T sine = dvm_fma_rn_T(z * dvm_impl_small_sine_fit_T(z), rest, rest);
  return dvm_impl_flip_T(sine, cosine ? sign : sign ^ dvm_impl_top_T(x));
}

/* Takes off a multiple of pi, and uses one polynomial for the rest. */
T FN_wave_f16(T x, dvm_bool cosine) {
  const dvm_f32 wide = dvm_T_to_f32(x);
  dvm_u32 sign;
  const dvm_f32 rest = dvm_impl_small_rest_f32(wide, cosine, (DVM_GENERIC dvm_u32 *)&sign);
  return dvm_f32_to_T(dvm_impl_small_sine_f32(wide, cosine, rest, sign));
}

/* Takes off a multiple of pi, in integers for a large x, and uses one polynomial for the rest. */
T FN_wave_bf16(T x, dvm_bool cosine) {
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

/* Takes off a multiple of pi, and uses one polynomial for the rest. */
T FN_wave(T x) {
  return dvm_impl_wave_T(x, F_is_cosine);
}
