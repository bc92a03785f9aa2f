#if defined(__GFX12__)
#define DVM_AMD_CHIP 1200
#elif defined(__GFX11__)
#define DVM_AMD_CHIP 1100
#elif defined(__GFX10__)
#define DVM_AMD_CHIP 1000
#elif defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define DVM_AMD_CHIP 904
#elif defined(__GFX9__)
#define DVM_AMD_CHIP 900
#elif defined(__GFX8__)
#define DVM_AMD_CHIP 800
#else
#define DVM_AMD_CHIP 700
#endif
