/* Functions of vectors, and dot products that may saturate. */
#ifndef TESTS_LIST_VECTOR_H
#define TESTS_LIST_VECTOR_H

#include "rounded.h"

/* clang-format off */
#define FLOAT2_ROUNDED(m, unused, prefix, infix, suffix) \
  BINARY(float2, prefix##add##infix##m##suffix, add_##m) BINARY(float2, prefix##mul##infix##m##suffix, mul_##m) \
  TERNARY(float2, prefix##fma##infix##m##suffix, fma_##m)
#define PAIR_WIDENED(T, unused) V1(dvm_##T##_to_float2, convert_rn, float2, T) V1(dvm_float2_to_##T, convert_rn, T, float2)
#define DOTS_TYPED(T, BYTES, SHORTS) \
  V1(dvm_##BYTES##_to_##T, bit_cast, T, BYTES) V1(dvm_##SHORTS##_to_##T, bit_cast, T, SHORTS) \
  V4(dvm_dot2_##T, dot2, T, T, T, T, bool) V4(dvm_dot4_##T, dot4, T, T, T, T, bool) V4(dvm_dot8_##T, dot8, T, T, T, T, bool)
#define VECTOR_TYPED \
  EACH_MODE(FLOAT2_ROUNDED, dvm_, _, _float2) EACH_PAIR(PAIR_WIDENED, ) \
  DOTS_TYPED(i32, char4, short2) DOTS_TYPED(u32, uchar4, ushort2) V4(dvm_dot2_f16x2, dot_of_halves, f32, f16x2, f16x2, f32, bool)

#define CLASS_WIDENED(T, unused) V1(__##T##2float2, convert_rn, float2, T) V1(__float22##T##_rn, convert_rn, T, float2)
#define DOTS_COMPAT(T, BYTES, SHORTS) \
  V3(__dp4a, dp4a, T, BYTES, BYTES, T) V3(__dp2a_lo, dp2a_lo, T, SHORTS, BYTES, T) V3(__dp2a_hi, dp2a_hi, T, SHORTS, BYTES, T) \
  V4(amd_mixed_dot, dot2, T, SHORTS, SHORTS, T, bool) V4(amd_mixed_dot, dot4, T, BYTES, BYTES, T, bool) \
  V4(amd_mixed_dot, dot8, T, T, T, T, bool)
#define VECTOR_COMPAT \
  EACH_MODE(FLOAT2_ROUNDED, __f, 2_, ) EACH_PAIR_CLASS(CLASS_WIDENED, ) \
  DOTS_COMPAT(i32, char4, short2) DOTS_COMPAT(u32, uchar4, ushort2) V4(amd_mixed_dot, dot_of_halves, f32, half2, half2, f32, bool)

#endif
