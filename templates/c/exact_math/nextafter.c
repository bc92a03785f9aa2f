/* Steps the bits. */
T FN(T x, T y) {
  const dvm_u64 from = dvm_impl_magnitude_T(x);
  const dvm_u64 to = dvm_impl_magnitude_T(y);
  if (dvm_isunordered_T(x, y)) {
    return dvm_impl_nan_T();
  }
  if (from == 0) {
    return dvm_impl_signed_T(dvm_impl_sign_T(y), to != 0);
  }
  const int inward = to < from || dvm_impl_sign_T(x) != dvm_impl_sign_T(y);
  return dvm_impl_signed_T(dvm_impl_sign_T(x), inward ? from - 1 : from + (to != from));
}
