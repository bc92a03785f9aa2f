/* Throughput against the C library, over an array of random arguments. */
#define _GNU_SOURCE
#include "../families/portable/functions.h"
#include "ratios.h"

#include <time.h>

/* Too many for a branch predictor to learn, and few enough for the second cache. */
enum { CALLS = 1 << 14, REPEATS = 40 };

/* Not static, so that the results must be stored. */
dvm_f32 x_f32[CALLS], y_f32[CALLS], results_f32[CALLS];
dvm_f64 x_f64[CALLS], y_f64[CALLS], results_f64[CALLS];

#define LOOP(loop, T, function, CALL) \
  static void loop(void) { \
    for (int i = 0; i < CALLS; i++) { \
      CALL(function, x_##T[i], y_##T[i], results_##T[i]); \
    } \
  }
#define DEFINE(name, CALL) \
  LOOP(our_##name##f, f32, dvm_portable_##name##_f32, CALL) \
  LOOP(their_##name##f, f32, name##f, CALL) \
  LOOP(our_##name, f64, dvm_portable_##name##_f64, CALL) \
  LOOP(their_##name, f64, name, CALL)
#define CALL_UNARY(function, x, y, result) result = function(x)
#define CALL_BINARY(function, x, y, result) result = function(x, y)
#define CALL_BOTH(function, x, y, result) function(x, &y, &result)
#define DEFINE_UNARY(name, ...) DEFINE(name, CALL_UNARY)
#define DEFINE_BINARY(name, ...) DEFINE(name, CALL_BINARY)
UNARY_OF_LIBC(DEFINE_UNARY)
BINARY(DEFINE_BINARY)
DEFINE(sincos, CALL_BOTH)

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void row(
    struct ratios *table, const char *name, double low, double high, void (*const loops[4])(void)) {
  double times[4] = {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
  dvm_u64 seed = 0;
  for (int repeat = 0; repeat < REPEATS; repeat++) {
    for (int i = 0; i < CALLS; i++) {
      x_f32[i] = (float)(x_f64[i] = low + (high - low) * fraction_of(scatter(++seed)));
      y_f32[i] = (float)(y_f64[i] = low + (high - low) * fraction_of(scatter(++seed)));
    }
    for (int i = 0; i < 4; i++) {
      const double start = nanoseconds();
      loops[i]();
      times[i] = fmin(times[i], (nanoseconds() - start) / CALLS);
    }
  }
  add_row(table, name, times);
}

int main(void) {
  struct ratios table = {0};
  open_table("libm", "the host", "ns");
#define ROW(name, low, high) \
  row(&table, #name, low, high, \
      (void (*const[])(void)){our_##name##f, their_##name##f, our_##name, their_##name});
  UNARY_OF_LIBC(ROW)
  BINARY(ROW)
  ROW(sincos, -10, 10)
  close_table(&table);
  return 0;
}
