/* Random numbers from a counter, for the host and for CUDA. */
#ifndef TESTS_PORTABLE_SCATTER_H
#define TESTS_PORTABLE_SCATTER_H

#include <stdint.h>

#ifdef __CUDACC__
#define ANYWHERE static inline __host__ __device__
#else
#define ANYWHERE static inline
#endif

/* A bijection that scatters bits: for digests, and for random numbers from a counter. */
ANYWHERE uint64_t scatter(uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15U; /* 2^64 over the golden ratio */
  bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15U;
  return bits ^ bits >> 32;
}

/* From 0 up to 1. */
ANYWHERE double fraction_of(uint64_t bits) {
  return (double)(bits >> 11) * 0x1p-53;
}

#endif
