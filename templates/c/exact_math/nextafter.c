/* Steps the bits. */
T FN(T x, T y) {
  const T_bits from = DVM_BIT_CAST(T_bits, x);
  const T_bits to = DVM_BIT_CAST(T_bits, y);
  const int inward = (to < from) | ((T_signed)(from ^ to) < 0);
  const T_bits stepped = inward ? from - 1 : from + (to != from);
  const T least = dvm_impl_signed_T(dvm_impl_sign_T(y), dvm_impl_magnitude_T(y) != 0);
  const T next = dvm_impl_magnitude_T(x) == 0 ? least : DVM_BIT_CAST(T, stepped);
  return dvm_isunordered_T(x, y) ? dvm_impl_nan_T() : next;
}
