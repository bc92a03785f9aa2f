/* Division on AMD GPUs. */

/* Canonicalizes a subnormal. */
dvm_bool FN_flushes(void) {
  /* The baseline bitcode must not fold this before it is linked, and cannot know the wave's size.
   */
  const dvm_u32 tiny = DVM_FEATURE_AMD_UNNAMED ? __builtin_amdgcn_wavefrontsize() : 1;
  const dvm_f32 kept = __builtin_canonicalizef(DVM_BIT_CAST(dvm_f32, tiny));
  return DVM_BIT_CAST(dvm_u32, kept) == 0;
}

/* The chip's division steps, spelled out so that no flag can make them approximate. */
T FN_div(T a, T b) {
  dvm_bool rescale;
  T below = SCALE(a, b, 0, &rescale);
  const T above = SCALE(a, b, 1, &rescale);
  T inverse = RCP(below);
  /* The residuals may be subnormal, so flushing is off for them. The empty instructions keep them
   * between the two switches. */
  enum { FLOAT_SUBNORMALS = 1 << 11 | 4 << 6 | 1, KEPT = 3 }; /* bits 4 and 5 of register MODE */
  const dvm_bool switches = T_width == 32 && dvm_impl_flushes_floats();
  const dvm_u32 mode = switches ? __builtin_amdgcn_s_getreg(FLOAT_SUBNORMALS) : KEPT;
  if (switches) {
    __builtin_amdgcn_s_setreg(FLOAT_SUBNORMALS, KEPT);
    __asm__ __volatile__("" : "+v"(below));
  }
  for (int step = 0; step < T_width / 32; step++) {
    inverse = dvm_impl_bare_fma_T(dvm_impl_bare_fma_T(-below, inverse, 1), inverse, inverse);
  }
  T quotient = above * inverse;
  if (T_width == 32) {
    quotient = dvm_impl_bare_fma_T(dvm_impl_bare_fma_T(-below, quotient, above), inverse, quotient);
  }
  T rest = dvm_impl_bare_fma_T(-below, quotient, above);
  if (switches) {
    __asm__ __volatile__("" : "+v"(rest));
    /* At -O0 the mode comes back from the stack in a vector register, which LLVM 22 passes on. */
    __builtin_amdgcn_s_setreg(FLOAT_SUBNORMALS, (dvm_u32)__builtin_amdgcn_readfirstlane((int)mode));
  }
  return FIXUP(FMAS(rest, inverse, quotient, rescale), b, a);
}
