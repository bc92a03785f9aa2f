/* Subtracts the integral part, which is exact. */
T FN(T x, DVM_GENERIC T *whole) {
  /* Hidden once, so that no product is fused into the difference. */
  const T hidden = dvm_impl_opaque_T(x);
  const T integral = dvm_trunc_T(hidden);
  *whole = integral;
  return dvm_copysign_T(dvm_isinf_T(hidden) ? 0 : hidden - integral, hidden);
}
