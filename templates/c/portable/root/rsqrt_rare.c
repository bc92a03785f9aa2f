/* Scales x toward 1. */
T FN(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (!(x > 0 && x < infinity)) {
    return x == 0 ? dvm_impl_with_sign_T(infinity, x) : x > 0 ? 0 : dvm_impl_nan_T();
  }
  const T scale = x < 1 ? (T)0x1p50f : (T)0x1p-50f;
  return dvm_mul_rn_T(dvm_impl_rsqrt_normal_T(dvm_mul_rn_T(dvm_mul_rn_T(x, scale), scale)), scale);
}
