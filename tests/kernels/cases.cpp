/* The five founding cases, and the rows of cases/values.tsv, which the build turns into rows.inc.
 */
#include <devmint/compat.h>

#include <algorithm>
#include <cmath>

#include "self_check.h"

DEVICE_FUNCTION bool is_nan(double x) {
  return (put_f64(x) & 0x7fffffffffffffff) > 0x7ff0000000000000;
}

KERNEL void atomic_max_on_a_double(word *report) {
  double *cell = reinterpret_cast<double *>(report + SELF_SCRATCH);
  *cell = -8.0;
  EXPECT(atomicMax(cell, opaque(-3.0)) == -8.0);
  EXPECT(atomicMax(cell, opaque(2.5)) == -3.0);
  EXPECT(atomicMax(cell, opaque(1.0F)) == 2.5);
  EXPECT(dvm_atomic_max(cell, opaque(9.0)) == 2.5);
  EXPECT(dvm_atomic_max_f64(cell, opaque(-1.0)) == 9.0);
}

KERNEL void min_of_int_and_unsigned(word *report) {
  ASSERT_TYPE(min(-1, 1U), unsigned);
  ASSERT_TYPE(min(1U, -1), unsigned);
  EXPECT(min(opaque(-1), 1U) == 1U);
  EXPECT(max(1U, opaque(-1)) == 4294967295U);
  EXPECT(dvm_min(opaque(-1), 1U) == 1U);
  EXPECT(dvm_safe_min(opaque(-1), 1U) == -1);
}

KERNEL void std_min_keeps_a_leading_nan(word *report) {
  const double nan = opaque(__builtin_nan(""));
  const double zero = opaque(0.0);
  const auto less = [](double a, double b) { return a < b; };
  EXPECT(is_nan(std::min(nan, zero)) && is_nan(std::max(nan, zero)));
  EXPECT(is_nan(std::min(nan, zero, less)) && is_nan(std::max(nan, zero, less)));
  EXPECT(std::min(zero, nan) == 0 && std::max(zero, nan) == 0);
  EXPECT(is_nan(dvm_std_min(nan, zero)) && is_nan(dvm_std_max(nan, zero)));
  EXPECT(dvm_std_min(zero, nan) == 0 && dvm_std_max(zero, nan) == 0);
}

KERNEL void ceil_on_half_and_half2(word *report) {
  const __half low = get_half(opaque<word>(0x3d00)); /* 1.25 */
  const __half high = get_half(opaque<word>(0xb800)); /* -0.5 */
  EXPECT(put_half(hceil(low)) == 0x4000);
  EXPECT(put_half2(h2ceil(__half2(low, high))) == 0x80004000);
  EXPECT(put_f16(dvm_ceil(high)) == 0x8000);
}

KERNEL void long_has_its_real_width(word *report) {
  const long largest = sizeof(long) == 8 ? (long)0x7fffffffffffffff : 0x7fffffffL;
  ASSERT_TYPE(dvm_lround(0.5), long);
  ASSERT_TYPE(lrint(0.5F), long);
  EXPECT(labs(opaque(-largest)) == largest && dvm_labs(opaque(-largest)) == largest);
  EXPECT(lround(opaque(-2.5)) == -3 && lrint(opaque(-2.5)) == -2);
  EXPECT(std::lround(opaque(-2.5F)) == -3 && std::lrint(opaque(-2.5F)) == -2);
  EXPECT(dvm_lround(opaque(1e30)) == largest && dvm_lrint(opaque(-1e30F)) == -largest - 1);
  EXPECT(dvm_lround(opaque(6000000000.5)) == (sizeof(long) == 8 ? 6000000001 : largest));
}

KERNEL void classes_convert_and_assign(word *report) {
  __half h = opaque(2049); /* a tie */
  EXPECT(put_half(h) == 0x6800 && long(h) == 2048 && (unsigned char)h == 255 && h);
  h /= __half(1024);
  EXPECT(float(h++) == 2);
  EXPECT(float(++h) == 4);
  EXPECT(float(--h) == 3);
  EXPECT(float(+h) == 3 && int(-h) == -3);
  __nv_bfloat162 pair(opaque(1.5), opaque(-2L));
  pair *= pair;
  pair -= __nv_bfloat162(0.25F, 1U);
  EXPECT(float(pair--.x) == 2);
  EXPECT(float(pair.x) == 1 && float(pair.y) == 2);
  EXPECT(put_bfloat16(opaque((1LL << 40) + (1LL << 32) + 1)) == 0x5381 && !__half(-0.0F));
}

#include "peer_mistakes.h"

#define ROW(id, type, expression, holds) \
  { \
    auto got = expression; \
    ASSERT_TYPE(got, type); \
    word bits = 0; \
    __builtin_memcpy(&bits, &got, sizeof got); \
    record(report, __LINE__, holds, bits); \
  }

/* On the host the name is the C library's, and MinGW's rounds the double just below a half up. */
#if DVM_TARGET_HOST && defined(_WIN32)
#define lround dvm_lround
#endif

KERNEL void reported_values(word *report) {
#include "rows.inc"
}
