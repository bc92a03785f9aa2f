/* Scales both sides, or divides where the quotient's rounding does not matter. */
T FN(T small, T large, T octants) {
  const T ratio = small != large ? dvm_div_rn_T(small, large) : large == 0 ? 0 : 1;
  /* Below 2^-30 the arc tangent is the quotient. */
  const dvm_i32 scales = ratio > (T)0x1p-30f && small != large;
  const T scale =
      large < 1 ? DVM_PER_TYPE(T, 0x1p80f, 0x1p600) : DVM_PER_TYPE(T, 0x1p-80f, 0x1p-600);
  return dvm_impl_atan_ratio_T(scales ? dvm_mul_rn_T(small, scale) : ratio,
      scales ? dvm_mul_rn_T(large, scale) : 1, octants);
}
