/* The hardware's sine over its cosine. */
dvm_f32 FN(dvm_f32 x) {
  return dvm_fast_divide_f32(dvm_fast_sin_f32(x), dvm_fast_cos_f32(x));
}
