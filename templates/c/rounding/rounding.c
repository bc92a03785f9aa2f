/* Rounding to an integral value. */

/* Picks between the bits of the integers on either side. With no branch, a loop vectorizes. */
T FN_integral(T x, dvm_rounding mode, dvm_i32 ties_away) {
  const S bias = ((S)1 << (T_exponent_bits - 1)) - 1;
  const S one = bias << T_fraction_bits;
  const S one_half = (bias - 1) << T_fraction_bits;
  const S bits = DVM_BIT_CAST(S, x);
  const S magnitude = (S)((T_bits)bits << 1 >> 1);
  const S point = bias + T_fraction_bits - (magnitude >> T_fraction_bits);
  const S places = point < 0 ? 0 : point < T_fraction_bits ? point : T_fraction_bits;
  const T_bits whole = (T_bits)magnitude >> places;
  const T_bits below = whole << places;
  const T_bits above = (whole + 1) << places;
  const S past_below = (S)((T_bits)magnitude - below);
  const S short_of_above = (S)(above - (T_bits)magnitude);
  const S negative = bits >> (T_width - 1);
  const S outward = DVM_IS(mode, DVM_ROUNDING_RD) ? negative
      : DVM_IS(mode, DVM_ROUNDING_RU)             ? ~negative
                                                  : 0;
  const int goes_up = DVM_IS(mode, DVM_ROUNDING_RN)
      ? past_below + (((S)whole | ties_away) & 1) > short_of_above
      : (past_below & outward) != 0;
  const S last_to_zero = DVM_IS(mode, DVM_ROUNDING_RN) ? one_half - ties_away : one & ~outward;
  const S tiny = magnitude > last_to_zero ? one : 0;
  const S result = (magnitude < one ? tiny : (S)(goes_up ? above : below)) | (bits ^ magnitude);
  return DVM_BIT_CAST(T, result);
}

/* Integer arithmetic on the bits. */
T FN_in_mode(T x) {
  return dvm_impl_integral_T(x, MODE, AWAY);
}

/* LLVM's expansion, which subtracts the integral part. */
T FN_round_amdgcn(T x) {
  DVM_PURE
  __asm__("" : "+v"(x)); /* or a product would be fused into that subtraction */
  return __builtin_elementwise_round(x);
}

/* Adds a half of the same sign, rounding toward zero, and truncates. */
T FN_round_ptx(T x) {
  T nudge;
  T sum;
  DVM_PURE
  __asm__("copysign.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(nudge)
      : "{T.ptx_register}"(x), "{T.ptx_register}"((T)0.5));
  DVM_PURE
  __asm__("add.rz.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(sum)
      : "{T.ptx_register}"(x), "{T.ptx_register}"(nudge));
  return dvm_trunc_T(sum);
}

/* Adds a half of the same sign, rounding toward zero, and truncates. */
T FN_round_nvvm(T x) {
  return dvm_trunc_T(ADD(x, __builtin_elementwise_copysign((T)0.5, x)));
}
