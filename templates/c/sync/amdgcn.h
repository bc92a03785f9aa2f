#if DVM_SINGLE_SOURCE
#define DVM_AMD_SHARED __attribute__((shared))
#else
#define DVM_AMD_SHARED __attribute__((opencl_local, loader_uninitialized))
#endif
