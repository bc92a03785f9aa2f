/* Subtracts the integral part, which is exact. */
T FN(T x, DVM_GENERIC T *whole) {
  const T integral = dvm_trunc_T(x);
  *whole = integral;
  return dvm_copysign_T(dvm_isinf_T(x) ? 0 : dvm_sub_rn_T(x, integral), x);
}
