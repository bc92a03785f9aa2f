/* The lists say, apart from the spec, which functions exist, their types, and which reference each
 * must agree with. A kernel expands an entry into a call, and the checker into a table row.
 *
 *   V0 to V4(function, reference, result, argument...)    a function of values
 *   OUT2 to OUT4(the same)                                one that also stores through pointers
 *   ATOMIC(function, reference, type, form, scope)        form: RMW, CAS, RMW_AT or CAS_AT
 *
 * The _AT forms take an order and a scope, which vary at run time where `scope` is ANY. */
#ifndef TESTS_EACH_H
#define TESTS_EACH_H

/* clang-format off */
#define EACH_INTEGER(X, ...) \
  X(i8, __VA_ARGS__) X(u8, __VA_ARGS__) X(i16, __VA_ARGS__) X(u16, __VA_ARGS__) \
  X(i32, __VA_ARGS__) X(u32, __VA_ARGS__) X(i64, __VA_ARGS__) X(u64, __VA_ARGS__)
#define EACH_NARROW(X, ...) \
  X(char, __VA_ARGS__) X(i8, __VA_ARGS__) X(u8, __VA_ARGS__) X(i16, __VA_ARGS__) X(u16, __VA_ARGS__)
#define EACH_PROMOTED(X, ...) \
  X(i32, __VA_ARGS__) X(u32, __VA_ARGS__) X(long, __VA_ARGS__) X(ulong, __VA_ARGS__) \
  X(llong, __VA_ARGS__) X(ullong, __VA_ARGS__)
#define EACH_SPELLING(X, ...) EACH_NARROW(X, __VA_ARGS__) EACH_PROMOTED(X, __VA_ARGS__)
#define EACH_REAL(X, ...) X(f32, __VA_ARGS__) X(f64, __VA_ARGS__)
#define EACH_SMALL(X, ...) X(f16, __VA_ARGS__) X(bf16, __VA_ARGS__)
#define EACH_PAIR(X, ...) X(f16x2, __VA_ARGS__) X(bf16x2, __VA_ARGS__)
#define EACH_FLOAT(X, ...) EACH_REAL(X, __VA_ARGS__) EACH_SMALL(X, __VA_ARGS__)
#define EACH_FLOAT_OR_PAIR(X, ...) EACH_FLOAT(X, __VA_ARGS__) EACH_PAIR(X, __VA_ARGS__)
#define EACH_SMALL_CLASS(X, ...) X(half, __VA_ARGS__) X(bfloat16, __VA_ARGS__)
#define EACH_PAIR_CLASS(X, ...) X(half2, __VA_ARGS__) X(bfloat162, __VA_ARGS__)
/* clang-format on */

#define UNARY(T, function, reference) V1(function, reference, T, T)
#define BINARY(T, function, reference) V2(function, reference, T, T, T)
#define TERNARY(T, function, reference) V3(function, reference, T, T, T, T)

#endif
