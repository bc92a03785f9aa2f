/* Conversions and arithmetic in each rounding mode. */
#ifndef TESTS_LIST_ROUNDED_H
#define TESTS_LIST_ROUNDED_H

#include "each.h"

/* clang-format off */
/* The mode, and what it adds to the name of a conversion to a float. */
#define EACH_DIRECTED(X, ...) X(rz, _rz, __VA_ARGS__) X(ru, _ru, __VA_ARGS__) X(rd, _rd, __VA_ARGS__)
#define EACH_MODE(X, ...) X(rn, , __VA_ARGS__) EACH_DIRECTED(X, __VA_ARGS__)

#define TO_INTEGER(m, suffix, T, I) V1(dvm_##T##_to_##I##_##m, convert_##m, I, T)
#define TO_FLOAT(m, suffix, T, FROM) V1(dvm_##FROM##_to_##T##suffix, convert_##m, T, FROM)
#define BOTH_WAYS(I, T) EACH_MODE(TO_INTEGER, T, I) EACH_MODE(TO_FLOAT, T, I)
#define WITH_WORDS(T, X) X(i32, T) X(u32, T) X(i64, T) X(u64, T)
#define SMALL_CONVERSIONS(T, X) \
  WITH_WORDS(T, X) X(i16, T) X(u16, T) EACH_MODE(TO_INTEGER, T, i8) EACH_MODE(TO_INTEGER, T, u8) \
  EACH_DIRECTED(TO_FLOAT, T, f32) EACH_DIRECTED(TO_FLOAT, T, f64) V1(dvm_##T##_to_bool, nonzero, bool, T)

#define ROUNDED(m, T, prefix, suffix) \
  BINARY(T, prefix##add_##m##suffix, add_##m) BINARY(T, prefix##sub_##m##suffix, sub_##m) \
  BINARY(T, prefix##mul_##m##suffix, mul_##m) BINARY(T, prefix##div_##m##suffix, div_##m) \
  UNARY(T, prefix##rcp_##m##suffix, rcp_##m) UNARY(T, prefix##sqrt_##m##suffix, sqrt_##m)
#define ROUNDED_OURS(m, unused, T, suffix) ROUNDED(m, T, dvm_, suffix) TERNARY(T, dvm_fma_##m##suffix, fma_##m)

#define ROUNDED_TYPED \
  EACH_REAL(WITH_WORDS, BOTH_WAYS) EACH_SMALL(SMALL_CONVERSIONS, BOTH_WAYS) EACH_MODE(TO_FLOAT, f32, f64) \
  EACH_MODE(ROUNDED_OURS, f32, _f32) EACH_MODE(ROUNDED_OURS, f64, _f64) UNARY(f32, dvm_rsqrt_rn_f32, rsqrt_rn)
#define ROUNDED_GENERIC EACH_MODE(ROUNDED_OURS, f32, ) EACH_MODE(ROUNDED_OURS, f64, )

#define CUDA_CONVERSION(m, unused, TO, to, FROM, from) V1(__##from##2##to##_##m, convert_##m, TO, FROM)
#define CUDA_BOTH_WAYS(T, t, I, i) EACH_MODE(CUDA_CONVERSION, T, t, I, i) EACH_MODE(CUDA_CONVERSION, I, i, T, t)
#define CUDA_WITH_WORDS(T, t) \
  CUDA_BOTH_WAYS(T, t, i32, int) CUDA_BOTH_WAYS(T, t, u32, uint) \
  CUDA_BOTH_WAYS(T, t, llong, ll) CUDA_BOTH_WAYS(T, t, ullong, ull)
#define CUDA_SMALL(T, unused) \
  CUDA_WITH_WORDS(T, T) CUDA_BOTH_WAYS(T, T, i16, short) CUDA_BOTH_WAYS(T, T, u16, ushort) \
  CUDA_CONVERSION(rz, , i8, char, T, T) CUDA_CONVERSION(rz, , u8, uchar, T, T) \
  EACH_DIRECTED(CUDA_CONVERSION, T, T, f32, float)
#define CUDA_ROUNDED(m, ...) \
  ROUNDED(m, f32, __f, ) ROUNDED(m, f64, __d, ) TERNARY(f32, __fmaf_##m, fma_##m) \
  TERNARY(f32, __fmaf_ieee_##m, fma_##m) TERNARY(f64, __fma_##m, fma_##m)

#define ROUNDED_COMPAT \
  CUDA_WITH_WORDS(f32, float) CUDA_WITH_WORDS(f64, double) EACH_SMALL_CLASS(CUDA_SMALL, ) \
  EACH_MODE(CUDA_CONVERSION, f32, float, f64, double) EACH_MODE(CUDA_ROUNDED, ) UNARY(f32, __frsqrt_rn, rsqrt_rn)

#endif
