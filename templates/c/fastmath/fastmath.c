/* Functions made of the GPUs' approximate instructions. */

/* A product, then the hardware's exp2. */
dvm_f32 FN_exp(dvm_f32 x) {
  return dvm_fast_exp2_f32(x * F_factor);
}

/* The hardware's log2, then a product. */
dvm_f32 FN_log(dvm_f32 x) {
  return dvm_fast_log2_f32(x) * F_factor;
}

/* The hardware's log2 and exp2. */
dvm_f32 FN_pow(dvm_f32 x, dvm_f32 y) {
  return dvm_fast_exp2_f32(y * dvm_fast_log2_f32(x));
}

/* The hardware's sine over its cosine. */
dvm_f32 FN_tan(dvm_f32 x) {
  return dvm_fast_divide_f32(dvm_fast_sin_f32(x), dvm_fast_cos_f32(x));
}

/* The two, one after the other. */
void FN_sincos(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  *sine = dvm_SIN_T(x);
  *cosine = dvm_COS_T(x);
}

/* A product with the hardware's reciprocal. */
dvm_f32 FN_divide_amdgcn(dvm_f32 x, dvm_f32 y) {
  return x * __builtin_amdgcn_rcpf(y);
}

/* v_rsq, with a subnormal scaled up for it. */
dvm_f32 FN_rsqrt_amdgcn(dvm_f32 x) {
  const int tiny = x < 0x1p-126F;
  const dvm_f32 estimate = __builtin_amdgcn_rsqf(tiny ? x * 0x1p24F : x);
  return tiny ? estimate * 0x1p12F : estimate;
}
