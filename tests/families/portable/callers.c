/* A product flows into each function, and its result into a sum, where a compiler would like to
 * fuse them. The answer must be that of a call whose argument and result pass through memory.
 * Prints a digest of the answers. */
#include "functions.h"

#include <stdio.h>

enum { TRIALS = 2000 };

static dvm_u64 digest;
static int failures;

#define TRY(name, T, low, high, ...) \
  for (dvm_u64 trial = 0; trial < TRIALS; trial++) { \
    static volatile dvm_##T stored, factor = 0.7F, addend = -0.3F; \
    const double wide = dvm_fma_rn_f64(high - low, fraction_of(scatter(trial + 1)), low); \
    const dvm_##T a = (dvm_##T)wide; \
    dvm_##T x = a * factor; \
    const dvm_##T joined = dvm_portable_##name##_##T(__VA_ARGS__) + addend; \
    stored = a * factor; \
    x = stored; \
    stored = dvm_portable_##name##_##T(__VA_ARGS__); \
    stored += addend; \
    if (!dvm_impl_is_nan_##T(joined)) { \
      digest = scatter(digest ^ DVM_BIT_CAST(dvm_u64, (double)joined)); \
      failures += joined != stored; \
    } \
  }
#define TRY_UNARY(name, low, high) TRY(name, f32, low, high, x) TRY(name, f64, low, high, x)
#define TRY_BINARY(name, low, high) TRY(name, f32, low, high, x, a) TRY(name, f64, low, high, x, a)

int main(void) {
  UNARY(TRY_UNARY)
  BINARY(TRY_BINARY)
  printf("%d failures, digest %016llx\n", failures, (unsigned long long)digest);
  return 0;
}
