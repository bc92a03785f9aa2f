/* The hardware's log2, then a product. */
dvm_f32 FN(dvm_f32 x) {
  return dvm_fast_log2_f32(x) * F_factor;
}
