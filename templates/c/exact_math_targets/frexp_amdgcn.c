/* v_frexp_mant and v_frexp_exp. */
T FN(T x, DVM_GENERIC dvm_i32 *exponent) {
  *exponent = EXPONENT(x);
  return FRACTION(x);
}
