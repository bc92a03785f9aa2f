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

/* Fields of the kernel's hidden arguments and of its dispatch packet, as arrays of one type. */
#define DVM_AMD_FIELDS(Type, base, index) \
  ((const __attribute__((opencl_constant)) Type *)__builtin_amdgcn_##base() + (index))
#define DVM_AMD_REMAINDER DVM_AMD_FIELDS(dvm_u16, implicitarg_ptr, 9)
#define DVM_AMD_PACKET_BLOCK DVM_AMD_FIELDS(dvm_u16, dispatch_ptr, 2)
#define DVM_AMD_PACKET_THREADS DVM_AMD_FIELDS(dvm_u32, dispatch_ptr, 3)
