/* A register move. */
dvm_i32 FN(dvm_f64 x) {
  return (dvm_i32)(DVM_BIT_CAST(dvm_u64, x) >> H_shift);
}
