/* Functions that make one float of another's sign or neighbour, or clamp it. */

/* Moves the top bit. */
T FN_copysign(T x, T y) {
  return dvm_impl_signed_T(dvm_impl_sign_T(y), dvm_impl_magnitude_T(x));
}

/* Steps the bits. */
T FN_nextafter(T x, T y) {
  const T_bits from = DVM_BIT_CAST(T_bits, x);
  const T_bits to = DVM_BIT_CAST(T_bits, y);
  const int inward = (to < from) | ((T_signed)(from ^ to) < 0);
  const T_bits stepped = inward ? from - 1 : from + (to != from);
  const T least = dvm_impl_signed_T(dvm_impl_sign_T(y), dvm_impl_magnitude_T(y) != 0);
  const T next = dvm_impl_magnitude_T(x) == 0 ? least : DVM_BIT_CAST(T, stepped);
  return dvm_isunordered_T(x, y) ? dvm_impl_nan_T() : next;
}

/* A subtraction and a selection. */
T FN_fdim(T x, T y) {
  const T difference = dvm_sub_rn_T(x, y);
  return x <= y ? 0 : difference;
}

/* A subtraction and a selection. */
T FN_fdim_amdgcn(T x, T y) {
  /* As in dvm_sub_rn, but the comparison takes the hidden operands too, and so needs no copies. */
  const T a = dvm_impl_opaque_T(x);
  const T b = dvm_impl_opaque_T(y);
  const T difference = dvm_impl_opaque_T(dvm_impl_bare_sub_T(a, b));
  return a <= b ? 0 : difference;
}

/* A constant. */
T FN_nan(const DVM_GENERIC dvm_i8 *tag) {
  (void)tag;
  return dvm_impl_nan_T();
}

/* Two comparisons. */
T FN_saturate(T x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}
