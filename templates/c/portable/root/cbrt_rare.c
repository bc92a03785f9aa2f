/* Scales a tiny x up. */
T FN(T x) {
  if (x == 0 || !(dvm_impl_fabs_T(x) < 1)) {
    return x;
  }
  const T root = dvm_impl_cbrt_normal_T(dvm_mul_rn_T(dvm_impl_fabs_T(x), (T)0x1p120f));
  return dvm_mul_rn_T(root, dvm_impl_with_sign_T((T)0x1p-40f, x));
}
