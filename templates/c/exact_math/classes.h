/* FP_NAN and its kin as the host's C library numbers them. Its header has yet to be read. */
#if defined(__MINGW32__)
enum { DVM_FP_NAN = 0x100, DVM_FP_INFINITE = 0x500, DVM_FP_ZERO = 0x4000 };
enum { DVM_FP_SUBNORMAL = 0x4400, DVM_FP_NORMAL = 0x400 };
#elif defined(_WIN32)
enum { DVM_FP_SUBNORMAL = -2, DVM_FP_NORMAL, DVM_FP_ZERO, DVM_FP_INFINITE, DVM_FP_NAN };
#else
enum { DVM_FP_NAN, DVM_FP_INFINITE, DVM_FP_ZERO, DVM_FP_SUBNORMAL, DVM_FP_NORMAL };
#endif
