/* One Newton step from the reciprocal root. */
T FN(T x) {
  const T inverse = dvm_impl_rough_rsqrt_T(x);
  const T rough = x * inverse;
  return dvm_fma_rn_T(dvm_fma_rn_T(-rough, rough, x), inverse / 2, rough);
}
