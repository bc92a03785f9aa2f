/* Joins the two. */
T FN(dvm_i32 negative, dvm_u64 magnitude) {
  const T_bits bits = (T_bits)((dvm_u64)negative << (T_width - 1) | magnitude);
  return DVM_BIT_CAST(T, bits);
}
