/* CUDA's and HIP's names. Those that the C library owns come last, and only devices have them. */
#include "each.h"
#include "half.h"
#include "integer.h"
#include "rounded.h"
#include "vector.h"

/* Entries have no separators, and the formatter would take a list for one long expression. */
/* clang-format off */
#define COMPAT_SMALL(T, PAIR, word) \
  V1(__##word##_as_short, bit_cast, i16, T) V1(__##word##_as_ushort, bit_cast, u16, T) \
  V1(__short_as_##word, bit_cast, T, i16) V1(__ushort_as_##word, bit_cast, T, u16) \
  V1(__##word##2float, convert_rn, f32, T) V1(__float2##word, convert_rn, T, f32) \
  V1(__float2##word##_rn, convert_rn, T, f32) V1(__double2##word, convert_rn, T, f64) \
  V2(make_##word##2, pack, PAIR, T, T) V2(__halves2##word##2, pack, PAIR, T, T) \
  V2(__floats2##word##2_rn, pack, PAIR, f32, f32) V1(__float2##word##2_rn, splat, PAIR, f32) \
  V1(__##word##2##word##2, splat, PAIR, T) \
  V1(__low2##word, low, T, PAIR) V1(__high2##word, high, T, PAIR) \
  V1(__low2float, low, f32, PAIR) V1(__high2float, high, f32, PAIR)
#define COMPAT_ROUNDING(name) EACH_SMALL_CLASS(UNARY, h##name, name) EACH_PAIR_CLASS(UNARY, h2##name, name)
#define COMPAT_MIXED(name, S, U) V2(name, name, U, S, U) V2(name, name, U, U, S)
#define COMPAT_EXTREMUM(name) \
  EACH_PROMOTED(BINARY, name, name) EACH_REAL(BINARY, name, name) \
  COMPAT_MIXED(name, i32, u32) COMPAT_MIXED(name, long, ulong) COMPAT_MIXED(name, llong, ullong) \
  V2(name, name, f64, f32, f64) V2(name, name, f64, f64, f32) \
  V2(name, name, i32, i16, i16) V2(name, name, i32, u8, i32) \
  BINARY(u32, u##name, name) BINARY(llong, ll##name, name) BINARY(ullong, ull##name, name) \
  EACH_SMALL_CLASS(BINARY, name, name) EACH_PAIR_CLASS(BINARY, name, name) \
  EACH_SMALL_CLASS(BINARY, __h##name, name) EACH_PAIR_CLASS(BINARY, __h##name##2, name) \
  EACH_SMALL_CLASS(BINARY, __h##name##_nan, name##imum) EACH_PAIR_CLASS(BINARY, __h##name##2_nan, name##imum)

#define COMPAT_VALUES \
  V1(__float_as_int, bit_cast, i32, f32) V1(__int_as_float, bit_cast, f32, i32) \
  V1(__float_as_uint, bit_cast, u32, f32) V1(__uint_as_float, bit_cast, f32, u32) \
  V1(__double_as_longlong, bit_cast, llong, f64) V1(__longlong_as_double, bit_cast, f64, llong) \
  COMPAT_SMALL(half, half2, half) COMPAT_SMALL(bfloat16, bfloat162, bfloat16) \
  COMPAT_ROUNDING(ceil) COMPAT_ROUNDING(floor) COMPAT_ROUNDING(trunc) COMPAT_ROUNDING(rint) COMPAT_ROUNDING(round) \
  COMPAT_EXTREMUM(min) COMPAT_EXTREMUM(max) \
  INTEGER_COMPAT SIMD(AS_COMPAT) ROUNDED_COMPAT HALF_COMPAT VECTOR_COMPAT

#define LIBC_FROM(T, name, reference, R) V1(name, reference, R, T)
#define LIBC_ROUNDING(name) EACH_REAL(UNARY, name, name) UNARY(f32, name##f, name) EACH_PROMOTED(LIBC_FROM, name, name, f64)
#define LIBC_TO_INTEGER(name, mode, R) \
  EACH_REAL(LIBC_FROM, name, convert_##mode, R) V1(name##f, convert_##mode, R, f32) \
  EACH_PROMOTED(LIBC_FROM, name, through_double, R)
#define LIBC_EXTREMUM(name) \
  EACH_REAL(BINARY, f##name, name) BINARY(f32, f##name##f, name) \
  V2(f##name, name, f64, f32, f64) V2(f##name, name, f64, f64, f32)

#define LIBC_VALUES \
  LIBC_ROUNDING(ceil) LIBC_ROUNDING(floor) LIBC_ROUNDING(trunc) LIBC_ROUNDING(rint) LIBC_ROUNDING(round) \
  LIBC_TO_INTEGER(lrint, rn, long) LIBC_TO_INTEGER(lround, rna, long) \
  LIBC_TO_INTEGER(llrint, rn, llong) LIBC_TO_INTEGER(llround, rna, llong) \
  UNARY(i32, abs, abs) UNARY(long, abs, abs) UNARY(llong, abs, abs) EACH_REAL(UNARY, abs, abs) \
  UNARY(long, labs, abs) UNARY(llong, llabs, abs) \
  V2(scalbln, scalbn, f32, f32, long) V2(scalbln, scalbn, f64, f64, long) V2(scalblnf, scalbn, f32, f32, long) \
  LIBC_EXTREMUM(min) LIBC_EXTREMUM(max)

#define COMPAT_ATOMIC(T, name, reference, form) \
  ATOMIC(atomic##name, reference, T, form, DEVICE) \
  ATOMIC(atomic##name##_block, reference, T, form, BLOCK) \
  ATOMIC(atomic##name##_system, reference, T, form, SYSTEM)
#define COMPAT_ANY_NUMBER(...) \
  EACH_SPELLING(COMPAT_ATOMIC, __VA_ARGS__) EACH_REAL(COMPAT_ATOMIC, __VA_ARGS__) EACH_SMALL_CLASS(COMPAT_ATOMIC, __VA_ARGS__)
#define HIP_ATOMIC(T, function, reference) ATOMIC(function, reference, T, RMW, DEVICE)
#define HIP_ATOMICS(T, how) \
  HIP_ATOMIC(T, how##AtomicAdd, _add) HIP_ATOMIC(T, how##AtomicMin, _min) HIP_ATOMIC(T, how##AtomicMax, _max)

#define COMPAT_ATOMICS \
  COMPAT_ANY_NUMBER(Add, _add, RMW) COMPAT_ANY_NUMBER(Sub, _sub, RMW) COMPAT_ANY_NUMBER(Exch, _exch, RMW) \
  COMPAT_ANY_NUMBER(Min, _min, RMW) COMPAT_ANY_NUMBER(Max, _max, RMW) COMPAT_ANY_NUMBER(CAS, _cas, CAS) \
  EACH_SPELLING(COMPAT_ATOMIC, And, _and, RMW) EACH_SPELLING(COMPAT_ATOMIC, Or, _or, RMW) \
  EACH_SPELLING(COMPAT_ATOMIC, Xor, _xor, RMW) EACH_SPELLING(COMPAT_ATOMIC, Inc, _inc, RMW) \
  EACH_SPELLING(COMPAT_ATOMIC, Dec, _dec, RMW) \
  EACH_PAIR_CLASS(COMPAT_ATOMIC, Add, _add, RMW) \
  EACH_REAL(HIP_ATOMICS, safe) EACH_REAL(HIP_ATOMICS, unsafe) EACH_PAIR_CLASS(HIP_ATOMIC, unsafeAtomicAdd, _add)
