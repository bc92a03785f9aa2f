/* Tests for a NaN of the winning sign. */
dvm_i32 FN(T old) {
  return dvm_impl_is_nan_T(old) && DVM_BIT_CAST(T_bits, old) >> (T_width - 1) == M_sign;
}
