/* The type-generic forms: macros in C, and overloads in C++. */
#include "each.h"
#include "half.h"
#include "rounded.h"

/* Entries have no separators, and the formatter would take a list for one long expression. */
/* clang-format off */
#define GENERIC_UNARY(T, name) UNARY(T, dvm_##name, name)
#define GENERIC_BINARY(T, name) BINARY(T, dvm_##name, name)

/* Each pair of ranks, with the one in which they meet: signed types first, then unsigned. */
#define EACH_RANK_PAIR(X, ...) \
  X(i32, i32, i32, u32, u32, u32, __VA_ARGS__) X(i32, long, long, u32, ulong, ulong, __VA_ARGS__) \
  X(long, i32, long, ulong, u32, ulong, __VA_ARGS__) X(long, long, long, ulong, ulong, ulong, __VA_ARGS__) \
  X(i32, llong, llong, u32, ullong, ullong, __VA_ARGS__) X(llong, i32, llong, ullong, u32, ullong, __VA_ARGS__) \
  X(long, llong, llong, ulong, ullong, ullong, __VA_ARGS__) X(llong, long, llong, ullong, ulong, ullong, __VA_ARGS__) \
  X(llong, llong, llong, ullong, ullong, ullong, __VA_ARGS__)
#define GENERIC_RANKS(A, B, R, UA, UB, UR, name, MIXED) \
  V2(dvm_##name, name, R, A, B) V2(dvm_##name, name, UR, UA, UB) \
  MIXED(name, R, UR, A, UB) MIXED(name, R, UR, UA, B)
#define MIXED_IS_SIGNED(name, R, UR, A, B) V2(dvm_##name, name, R, A, B)
#define MIXED_IS_UNSIGNED(name, R, UR, A, B) V2(dvm_##name, name, UR, A, B)
#define GENERIC_REALS(name) \
  EACH_FLOAT_OR_PAIR(GENERIC_BINARY, name) V2(dvm_##name, name, f64, f32, f64) V2(dvm_##name, name, f64, f64, f32)
#define GENERIC_EXTREMUM(name, SAFE_MIXED) \
  EACH_NARROW(GENERIC_BINARY, name) EACH_RANK_PAIR(GENERIC_RANKS, name, MIXED_IS_UNSIGNED) \
  EACH_NARROW(GENERIC_BINARY, safe_##name) EACH_RANK_PAIR(GENERIC_RANKS, safe_##name, SAFE_MIXED) \
  EACH_SPELLING(GENERIC_BINARY, std_##name) EACH_FLOAT_OR_PAIR(GENERIC_BINARY, std_##name) \
  GENERIC_REALS(name) GENERIC_REALS(name##imum) \
  /* Beside another type, a narrow one is an int. */ \
  V2(dvm_##name, name, i32, i16, i32) V2(dvm_##name, name, i32, i8, u8) V2(dvm_##name, name, ulong, u16, ulong)
#define GENERIC_LONG(T, R, prefix) V1(dvm_##prefix##rint, convert_rn, R, T) V1(dvm_##prefix##round, convert_rna, R, T)
#define GENERIC_SCALBLN(T, N) V2(dvm_scalbln, scalbn, T, T, N)

#define GENERIC_VALUES \
  EACH_FLOAT_OR_PAIR(GENERIC_UNARY, ceil) EACH_FLOAT_OR_PAIR(GENERIC_UNARY, floor) \
  EACH_FLOAT_OR_PAIR(GENERIC_UNARY, trunc) EACH_FLOAT_OR_PAIR(GENERIC_UNARY, rint) \
  EACH_FLOAT_OR_PAIR(GENERIC_UNARY, round) \
  GENERIC_UNARY(i32, abs) GENERIC_UNARY(long, abs) GENERIC_UNARY(llong, abs) EACH_REAL(GENERIC_UNARY, abs) \
  UNARY(long, dvm_labs, abs) UNARY(llong, dvm_llabs, abs) \
  EACH_REAL(GENERIC_LONG, long, l) EACH_REAL(GENERIC_LONG, llong, ll) EACH_REAL(GENERIC_SCALBLN, long) \
  GENERIC_EXTREMUM(min, MIXED_IS_SIGNED) GENERIC_EXTREMUM(max, MIXED_IS_UNSIGNED) \
  ROUNDED_GENERIC HALF_GENERIC

#define GENERIC_ATOMIC(T, name, form) \
  ATOMIC(dvm_atomic##name, name, T, form, DEVICE) \
  ATOMIC(dvm_atomic##name##_block, name, T, form, BLOCK) \
  ATOMIC(dvm_atomic##name##_system, name, T, form, SYSTEM) \
  ATOMIC(dvm_atomic##name##_explicit, name, T, form##_AT, DEVICE)
#define GENERIC_ANY_NUMBER(name, form) EACH_SPELLING(GENERIC_ATOMIC, name, form) EACH_FLOAT(GENERIC_ATOMIC, name, form)
#define GENERIC_UNSAFE(T, name) ATOMIC(dvm_atomic##name##_unsafe, name, T, RMW, DEVICE)

#define GENERIC_ATOMICS \
  GENERIC_ANY_NUMBER(_add, RMW) GENERIC_ANY_NUMBER(_sub, RMW) GENERIC_ANY_NUMBER(_exch, RMW) \
  GENERIC_ANY_NUMBER(_min, RMW) GENERIC_ANY_NUMBER(_max, RMW) GENERIC_ANY_NUMBER(_cas, CAS) \
  EACH_SPELLING(GENERIC_ATOMIC, _and, RMW) EACH_SPELLING(GENERIC_ATOMIC, _or, RMW) \
  EACH_SPELLING(GENERIC_ATOMIC, _xor, RMW) EACH_SPELLING(GENERIC_ATOMIC, _inc, RMW) \
  EACH_SPELLING(GENERIC_ATOMIC, _dec, RMW) \
  EACH_PAIR(GENERIC_ATOMIC, _add, RMW) EACH_REAL(GENERIC_UNSAFE, _add)
