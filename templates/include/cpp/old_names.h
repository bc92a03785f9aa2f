/* CUDA's early names, most of which take the rounding mode as an argument. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_OLD_NAMES_H
#define DEVMINT_CPP_OLD_NAMES_H

#define DVM_IN_MODE(function, ...) \
  (DVM_IS(mode, cudaRoundZero)            ? function##_rz(__VA_ARGS__) \
          : DVM_IS(mode, cudaRoundPosInf) ? function##_ru(__VA_ARGS__) \
          : DVM_IS(mode, cudaRoundMinInf) ? function##_rd(__VA_ARGS__) \
                                          : function##_rn(__VA_ARGS__))
#define DVM_CONVERSION(name, To, From, usual) \
  DVM_COMPAT_LIBC To name(From x, cudaRoundMode mode = usual) { \
    return DVM_IN_MODE(__##name, x); \
  }
#define DVM_WIDENING(name, From) \
  DVM_COMPAT_LIBC double name(From x, cudaRoundMode = cudaRoundNearest) { \
    return x; \
  }
#define DVM_ROUNDED(name) \
  DVM_COMPAT_LIBC double name(double a, double b, cudaRoundMode mode = cudaRoundNearest) { \
    return DVM_IN_MODE(__##name, a, b); \
  }
#define DVM_BARRIER(name, Result) \
  DVM_COMPAT_LIBC DVM_CONVERGENT Result name(bool vote) { \
    return Result(__##name(vote)); \
  }

DVM_CONVERSION(double2int, int, double, cudaRoundZero)
DVM_CONVERSION(double2uint, unsigned, double, cudaRoundZero)
DVM_CONVERSION(double2ll, long long, double, cudaRoundZero)
DVM_CONVERSION(double2ull, unsigned long long, double, cudaRoundZero)
DVM_CONVERSION(ll2double, double, long long, cudaRoundNearest)
DVM_CONVERSION(ull2double, double, unsigned long long, cudaRoundNearest)
DVM_WIDENING(int2double, int)
DVM_WIDENING(uint2double, unsigned)
DVM_WIDENING(float2double, float)
DVM_ROUNDED(dadd)
DVM_ROUNDED(dsub)
DVM_ROUNDED(dmul)
DVM_COMPAT_LIBC double fma(double a, double b, double c, cudaRoundMode mode) {
  return DVM_IN_MODE(__fma, a, b, c);
}
DVM_BARRIER(syncthreads_count, int)
DVM_BARRIER(syncthreads_and, bool)
DVM_BARRIER(syncthreads_or, bool)

/* Only NVIDIA's profiler has such counters. */
#if DVM_TARGET_NVPTX
#define __prof_trigger(counter) __asm__ volatile("pmevent %0;" ::"i"(counter))
#else
#define __prof_trigger(counter) ((void)(counter))
#endif

#undef DVM_BARRIER
#undef DVM_ROUNDED
#undef DVM_WIDENING
#undef DVM_CONVERSION
#undef DVM_IN_MODE

#endif
