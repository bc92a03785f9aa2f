/* The functions that ocml has for OpenCL's sake. */

/* The angle, divided by pi. */
T FN_over_pi(T x) {
  return dvm_div_rn_T(dvm_portable_F_T(x), dvm_impl_pi_T);
}

/* The angle, divided by pi. */
T FN_atan2pi(T y, T x) {
  return dvm_div_rn_T(dvm_portable_atan2_T(y, x), dvm_impl_pi_T);
}

/* The sine over the cosine, whose zeros have the signs that this needs. */
T FN_tanpi(T x) {
  T sine, cosine;
  dvm_portable_sincospi_T(x, (DVM_GENERIC T *)&sine, (DVM_GENERIC T *)&cosine);
  return dvm_div_rn_T(sine, cosine);
}

/* Compares the magnitudes. */
T FN_by_magnitude(T x, T y) {
  const T a = dvm_fabs_T(x), b = dvm_fabs_T(y);
  if (a < b || b < a) {
    return (a < b) == M_sign ? x : y;
  }
  return dvm_M_T(x, y);
}

/* The two at once. */
T FN_sincos(T x, DVM_GENERIC T *other) {
  T sine;
  dvm_BOTH_T(x, (DVM_GENERIC T *)&sine, other);
  return sine;
}

/* Below 0, the sign changes at each integer. */
T FN_lgamma_r(T x, DVM_GENERIC dvm_i32 *sign) {
  const T whole = dvm_floor_T(x), halved = dvm_mul_rn_T(whole, (T)0.5f);
  *sign = x > 0 ? 1 : !(whole < x) ? 0 : dvm_floor_T(halved) == halved ? 1 : -1;
  return dvm_portable_lgamma_T(x);
}

/* A step of the bits. */
T FN_neighbour(T x) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x), magnitude = (T_bits)dvm_impl_magnitude_T(x);
  const dvm_bool outward = dvm_impl_sign_T(x) == F_down;
  if (magnitude + outward > dvm_impl_infinity_T()) {
    return x;
  }
  const T_bits least = (T_bits)((T_bits)F_down << (T_width - 1) | 1);
  const T_bits next = magnitude == 0 ? least : (T_bits)(outward ? bits + 1 : bits - 1);
  return DVM_BIT_CAST(T, next);
}

/* Compares the bits. */
dvm_i32 FN_fpclassify(T x) {
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  if (magnitude >= dvm_impl_infinity_T()) {
    return magnitude == dvm_impl_infinity_T();
  }
  return magnitude == 0 ? 2 : magnitude >> T_fraction_bits == 0 ? 3 : 4;
}

/* Sets the bits. */
T FN_nan(T_bits code) {
  const dvm_u64 quiet = (dvm_u64)1 << (T_fraction_bits - 1);
  const T_bits bits = (T_bits)(dvm_impl_infinity_T() | quiet | (code & (quiet - 1)));
  return DVM_BIT_CAST(T, bits);
}

/* A difference, which a tiny negative x would round to 1. */
T FN_fract(T x, DVM_GENERIC T *other) {
  const T whole = dvm_floor_T(x), rest = dvm_sub_rn_T(x, whole);
  *other = whole;
  return x == 0 || dvm_isinf_T(x) ? dvm_copysign_T(0, x) : rest == 1 ? dvm_ocml_pred_T(1) : rest;
}

/* ilogb, but for the NaN. */
dvm_i32 FN_ilogb(T x) {
  return dvm_isnan_T(x) ? 0x7fffffff : dvm_ilogb_T(x);
}

/* Long division. */
T FN_remquo(T x, T y, DVM_GENERIC dvm_i32 *quotient) {
  const T rest = dvm_impl_divide_T(x, y, 1, quotient);
  *quotient = dvm_impl_signed_quotient_T(x, y, *quotient & 127);
  return rest;
}
