/* glibc declares the fast functions' names as its own, but does not export them. */
#if DVM_TARGET_HOST && !DVM_SINGLE_SOURCE && __has_include(<math.h>)
#include <math.h>
#if defined(__GLIBC__) && defined(__USE_GNU)
#define DVM_AS_IN_GLIBC(name) \
  __extern_always_inline float __##name(float x) __THROW { \
    return name(x); \
  }
DVM_AS_IN_GLIBC(sinf)
DVM_AS_IN_GLIBC(cosf)
DVM_AS_IN_GLIBC(tanf)
DVM_AS_IN_GLIBC(tanhf)
DVM_AS_IN_GLIBC(expf)
DVM_AS_IN_GLIBC(exp10f)
DVM_AS_IN_GLIBC(logf)
DVM_AS_IN_GLIBC(log2f)
DVM_AS_IN_GLIBC(log10f)
__extern_always_inline float __powf(float x, float y) __THROW {
  return powf(x, y);
}
__extern_always_inline void __sincosf(float x, float *sine, float *cosine) __THROW {
  sincosf(x, sine, cosine);
}
#endif
#endif
