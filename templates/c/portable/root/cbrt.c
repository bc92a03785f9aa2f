/* A guess from the bits, a polynomial in its residual, and one step of Newton's method.
 * Worst error found: 0.74 ulp in float, 0.74 in double. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x), infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  const T y = dvm_impl_with_sign_T(dvm_impl_cbrt_normal_T(a), x);
  /* Below this the last residual would be subnormal. */
  const T least = DVM_PER_TYPE(T, 0x1p-90f, 0x1p-960);
  return DVM_RARELY(!dvm_impl_within_T(a, least, infinity)) ? dvm_impl_cbrt_rare_T(x) : y;
}
