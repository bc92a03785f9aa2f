/* For an unnamed processor, only a wave of 32 shows that it is gfx10 or later. */
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define DVM_AMD_IS_RDNA 1
#else
#define DVM_AMD_IS_RDNA (__builtin_amdgcn_wavefrontsize() == 32)
#endif
#if defined(__gfx942__) || defined(__gfx950__)
#define DVM_AMD_HAS_CHIPLETS 1
#else
#define DVM_AMD_HAS_CHIPLETS 0
#endif
