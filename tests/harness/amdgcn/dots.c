/* The amdgcn dot products, as the ISA defines them, for IR that is run on the host. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static uint32_t dot(int bits, bool is_signed, uint32_t a, uint32_t b, uint32_t sum, uint8_t clamp) {
  int64_t total = is_signed ? (int32_t)sum : (int64_t)sum;
  const int64_t top = is_signed ? 1 << (bits - 1) : 0;
  for (int shift = 0; shift < 32; shift += bits) {
    const int64_t x = ((a >> shift & ((1U << bits) - 1)) ^ top) - top;
    total += x * (((b >> shift & ((1U << bits) - 1)) ^ top) - top);
  }
  const int64_t least = is_signed ? INT32_MIN : 0;
  const int64_t most = least + UINT32_MAX;
  return (uint32_t)(!(clamp & 1) ? total : total < least ? least : total > most ? most : total);
}

/* The back end passes two shorts in a vector register, as it does eight. */
typedef uint32_t shorts __attribute__((vector_size(16)));

#define DOTS(sign, is_signed) \
  uint32_t amdgcn_##sign##dot2(shorts a, shorts b, uint32_t sum, uint8_t clamp) { \
    return dot(16, is_signed, a[0], b[0], sum, clamp); \
  } \
  uint32_t amdgcn_##sign##dot4(uint32_t a, uint32_t b, uint32_t sum, uint8_t clamp) { \
    return dot(8, is_signed, a, b, sum, clamp); \
  } \
  uint32_t amdgcn_##sign##dot8(uint32_t a, uint32_t b, uint32_t sum, uint8_t clamp) { \
    return dot(4, is_signed, a, b, sum, clamp); \
  }
DOTS(s, true)
DOTS(u, false)

/* An i1 arrives with its upper bits undefined. The library gives both operands the same sign. */
#define MIXED_DOT(count) \
  uint32_t amdgcn_sudot##count( \
      uint8_t a_signed, uint32_t a, uint8_t b_signed, uint32_t b, uint32_t sum, uint8_t clamp) { \
    return dot(32 / (count), a_signed & b_signed & 1, a, b, sum, clamp); \
  }
MIXED_DOT(4)
MIXED_DOT(8)
