/* Canonicalizes a subnormal. */
dvm_bool FN(void) {
  /* The baseline bitcode must not fold this before it is linked, and cannot know the wave's size. */
  const dvm_u32 tiny = DVM_FEATURE_AMD_UNNAMED ? __builtin_amdgcn_wavefrontsize() : 1;
  const dvm_f32 kept = __builtin_canonicalizef(DVM_BIT_CAST(dvm_f32, tiny));
  return DVM_BIT_CAST(dvm_u32, kept) == 0;
}
