/* Scales both sides, or divides where the quotient's rounding does not matter. */
T FN(T lesser, T greater, T octants) {
  const T ratio = lesser != greater ? dvm_div_rn_T(lesser, greater) : greater == 0 ? 0 : 1;
  /* Below 2^-30 the arc tangent is the quotient. */
  const dvm_i32 scales = ratio > (T)0x1p-30f && lesser != greater;
  const T scale =
      greater < 1 ? DVM_PER_TYPE(T, 0x1p80f, 0x1p600) : DVM_PER_TYPE(T, 0x1p-80f, 0x1p-600);
  return dvm_impl_atan_ratio_T(scales ? dvm_mul_rn_T(lesser, scale) : ratio,
      scales ? dvm_mul_rn_T(greater, scale) : 1, octants);
}
