/* The atomics for which nvptx has no instruction: X(operation, type, whether every call stores). */
#ifndef TESTS_BENCH_EMULATED_ATOMICS_H
#define TESTS_BENCH_EMULATED_ATOMICS_H

/* clang-format off */
#define EXTREMA(X, T) X(Min, T, 0) X(Max, T, 0)
#define NARROW(X, T) EXTREMA(X, T) X(Add, T, 1) X(Exch, T, 1) X(Inc, T, 1) X(Xor, T, 1)
#define EMULATED_ATOMICS(X) \
  EXTREMA(X, f32) EXTREMA(X, f64) EXTREMA(X, f16) EXTREMA(X, bf16) NARROW(X, u8) NARROW(X, u16) \
  X(Inc, u64, 1) X(Dec, u64, 1)
/* clang-format on */

enum { BLOCK = 1024 };

#endif
