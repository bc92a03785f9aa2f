/* One comparison of the leading bits. */
dvm_i32 FN(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  return dvm_impl_within_T(x, DVM_PER_TYPE(T, 0x1p-126f, 0x1p-1022), infinity);
}
