/* An estimate and a step of the second order.
 * It rounds correctly. */
T FN(T x) {
  const T y = dvm_impl_rsqrt_normal_T(x);
  /* Wherever the estimate is 0, infinite or a NaN, y is a NaN. */
  return DVM_RARELY(!dvm_impl_below_T(y, 0x1p100f)) ? dvm_impl_rsqrt_rare_T(x) : y;
}
