/* Minimum and maximum. */

/* Plain C, which compilers match to their minimum. */
T FN_min_integer(T a, T b) {
  return b < a ? b : a;
}

/* Plain C, which compilers match to their maximum. */
T FN_max_integer(T a, T b) {
  return a < b ? b : a;
}

/* Tests the sign, then compares as unsigned. */
T FN_safe_min(T a, U b) {
  return a < 0 ? a : (T)dvm_min_U((U)a, b);
}

/* Tests the sign, then compares as unsigned. */
U FN_safe_max(T a, U b) {
  return a < 0 ? b : dvm_max_U((U)a, b);
}

/* Tests the sign, then compares as unsigned. */
R FN_safe_swapped(U a, T b) {
  return dvm_safe_M_T_U(b, a);
}

/* Compares the bits as integers. */
T FN_number_wins(T a, T b) {
  const S a_bits = DVM_BIT_CAST(S, a);
  const S b_bits = DVM_BIT_CAST(S, b);
  /* Floats are ordered as their bits are, but backwards when both are negative. */
  const S best = (a_bits & b_bits) < 0 ? dvm_OPPOSITE_S(a_bits, b_bits) : dvm_M_S(a_bits, b_bits);
  if (dvm_impl_is_nan_T(a)) {
    return b;
  }
  return dvm_impl_is_nan_T(b) ? a : DVM_BIT_CAST(T, best);
}

/* Tests for NaN, then compares. */
T FN_nan_wins(T a, T b) {
  if (dvm_impl_is_nan_T(a)) {
    return a;
  }
  return dvm_impl_is_nan_T(b) ? b : dvm_M_T(a, b);
}

/* A comparison and a select. */
T FN_std_min(T a, T b) {
  return dvm_impl_less_T(b, a) ? b : a;
}

/* A comparison and a select. */
T FN_std_max(T a, T b) {
  return dvm_impl_less_T(a, b) ? b : a;
}

/* Comparisons. Equal values differ at most in the sign of a zero, which their bits settle. */
T FN_compared_min(T a, T b) {
  const T_bits either = DVM_BIT_CAST(T_bits, a) | DVM_BIT_CAST(T_bits, b);
  return a == b ? DVM_BIT_CAST(T, either) : b < a || a != a ? b : a;
}

/* Comparisons. Equal values differ at most in the sign of a zero, which their bits settle. */
T FN_compared_max(T a, T b) {
  const T_bits both = DVM_BIT_CAST(T_bits, a) & DVM_BIT_CAST(T_bits, b);
  return a == b ? DVM_BIT_CAST(T, both) : b > a || a != a ? b : a;
}
