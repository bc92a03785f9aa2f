/* The hardware's log2 and exp2. */
dvm_f32 FN(dvm_f32 x, dvm_f32 y) {
  return dvm_fast_exp2_f32(y * dvm_fast_log2_f32(x));
}
