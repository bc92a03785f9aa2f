/* Converts to int, then clamps. */
I FN(T x) {
  const int largest = (1 << (I_width - I_has_sign)) - 1;
  return (I)dvm_max_i32(~largest * I_has_sign, dvm_min_i32(dvm_T_to_i32_M(x), largest));
}
