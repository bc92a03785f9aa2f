/* v_rsq, with a subnormal scaled up for it. */
dvm_f32 FN(dvm_f32 x) {
  const int tiny = x < 0x1p-126F;
  return __builtin_amdgcn_rsqf(x * (tiny ? 0x1p24F : 1)) * (tiny ? 0x1p12F : 1);
}
