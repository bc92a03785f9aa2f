/* The C functions that carry their type in their name. */
#include "each.h"
#include "half.h"
#include "integer.h"
#include "rounded.h"
#include "vector.h"

/* Entries have no separators, and the formatter would take a list for one long expression. */
/* clang-format off */
#define TYPED_UNARY(T, name) UNARY(T, dvm_##name##_##T, name)
#define TYPED_BINARY(T, name) BINARY(T, dvm_##name##_##T, name)

#define TYPED_BIT_CASTS(T, I) V1(dvm_##T##_as_##I, bit_cast, I, T) V1(dvm_##I##_as_##T, bit_cast, T, I)
#define TYPED_SMALL(T, PAIR, SIGNED, UNSIGNED) \
  TYPED_BIT_CASTS(T, SIGNED) TYPED_BIT_CASTS(T, UNSIGNED) \
  V1(dvm_##T##_to_f32, convert_rn, f32, T) \
  V1(dvm_f32_to_##T, convert_rn, T, f32) V1(dvm_f64_to_##T, convert_rn, T, f64) \
  V2(dvm_make_##PAIR, pack, PAIR, T, T) V1(dvm_splat_##PAIR, splat, PAIR, T) \
  V1(dvm_low_##PAIR, low, T, PAIR) V1(dvm_high_##PAIR, high, T, PAIR)
#define TYPED_TO_INTEGER(T, mode) \
  V1(dvm_##T##_to_i32_##mode, convert_##mode, i32, T) V1(dvm_##T##_to_i64_##mode, convert_##mode, i64, T)
#define TYPED_SCALBN(T, N) V2(dvm_scalbn_##T##_##N, scalbn, T, T, N)
#define TYPED_SAFE(S, U) \
  V2(dvm_safe_min_##S##_##U, safe_min, S, S, U) V2(dvm_safe_min_##U##_##S, safe_min, S, U, S) \
  V2(dvm_safe_max_##S##_##U, safe_max, U, S, U) V2(dvm_safe_max_##U##_##S, safe_max, U, U, S)
#define TYPED_EXTREMUM(name) \
  EACH_INTEGER(TYPED_BINARY, name) EACH_FLOAT_OR_PAIR(TYPED_BINARY, name) \
  EACH_FLOAT_OR_PAIR(TYPED_BINARY, name##imum) EACH_FLOAT_OR_PAIR(TYPED_BINARY, std_##name)

#define TYPED_VALUES \
  TYPED_BIT_CASTS(f32, i32) TYPED_BIT_CASTS(f32, u32) TYPED_BIT_CASTS(f64, i64) TYPED_BIT_CASTS(f64, u64) \
  TYPED_SMALL(f16, f16x2, i16, u16) TYPED_SMALL(bf16, bf16x2, i16, u16) \
  EACH_FLOAT_OR_PAIR(TYPED_UNARY, ceil) EACH_FLOAT_OR_PAIR(TYPED_UNARY, floor) \
  EACH_FLOAT_OR_PAIR(TYPED_UNARY, trunc) EACH_FLOAT_OR_PAIR(TYPED_UNARY, rint) \
  EACH_FLOAT_OR_PAIR(TYPED_UNARY, round) \
  EACH_REAL(TYPED_TO_INTEGER, rna) \
  TYPED_UNARY(i32, abs) TYPED_UNARY(i64, abs) EACH_REAL(TYPED_UNARY, abs) \
  EACH_REAL(TYPED_SCALBN, i32) EACH_REAL(TYPED_SCALBN, i64) \
  TYPED_EXTREMUM(min) TYPED_EXTREMUM(max) TYPED_SAFE(i32, u32) TYPED_SAFE(i64, u64) \
  INTEGER_TYPED SIMD(AS_TYPED) ROUNDED_TYPED HALF_TYPED VECTOR_TYPED

/* The names carry an underscore here, because `and`, `or` and `xor` are operators in C++. */
#define TYPED_ATOMIC(T, name, form) \
  ATOMIC(dvm_atomic##name##_##T, name, T, form, DEVICE) \
  ATOMIC(dvm_atomic##name##_block_##T, name, T, form, BLOCK) \
  ATOMIC(dvm_atomic##name##_system_##T, name, T, form, SYSTEM) \
  ATOMIC(dvm_atomic##name##_explicit_##T, name, T, form##_AT, ANY)
#define TYPED_ANY_NUMBER(name, form) EACH_INTEGER(TYPED_ATOMIC, name, form) EACH_FLOAT(TYPED_ATOMIC, name, form)
#define TYPED_UNSAFE(T, name) ATOMIC(dvm_atomic##name##_unsafe_##T, name, T, RMW, DEVICE)

#define TYPED_ATOMICS \
  TYPED_ANY_NUMBER(_add, RMW) TYPED_ANY_NUMBER(_sub, RMW) TYPED_ANY_NUMBER(_exch, RMW) \
  TYPED_ANY_NUMBER(_min, RMW) TYPED_ANY_NUMBER(_max, RMW) TYPED_ANY_NUMBER(_cas, CAS) \
  EACH_INTEGER(TYPED_ATOMIC, _and, RMW) EACH_INTEGER(TYPED_ATOMIC, _or, RMW) \
  EACH_INTEGER(TYPED_ATOMIC, _xor, RMW) EACH_INTEGER(TYPED_ATOMIC, _inc, RMW) \
  EACH_INTEGER(TYPED_ATOMIC, _dec, RMW) \
  EACH_PAIR(TYPED_ATOMIC, _add, RMW) EACH_REAL(TYPED_UNSAFE, _add)
