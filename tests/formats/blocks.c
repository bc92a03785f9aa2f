/* Blocks with a scale, 128-bit integers and shuffles. cases.py makes the same inputs. */
#include "../../examples/launch/kernel.h"

#include <devmint/block_scale.h>
#include <devmint/formats.h>
#include <devmint/half.h>
#include <devmint/int128.h>
#include <devmint/warp.h>

enum { BLOCKS = 300, WIDE_CASES = 200 };

DEVICE_FUNCTION dvm_u64 noise(dvm_u64 n) {
  n = (n + 1) * 0x9E3779B97F4A7C15U;
  return (n ^ n >> 29) * 0xBF58476D1CE4E5B9U;
}

/* Each block has a binade of its own. The first is all zeros, and the last ones reach infinity. */
DEVICE_FUNCTION float value(dvm_u32 block, dvm_u32 place) {
  const dvm_u32 bits = (dvm_u32)(noise(32 * block + place) >> 32);
  const int field = (int)(block * 7 / 8) - (int)(bits >> 23 & 7);
  const dvm_u32 held = (dvm_u32)(field < 0 ? 0 : field > 255 ? 255 : field);
  return DVM_BIT_CAST(float, (dvm_u32)(block ? (bits & 0x807c0001) | held << 23 : 0));
}

DEVICE_FUNCTION dvm_u64 digest(dvm_u64 sum, const float *values, int count) {
  for (int i = 0; i < count; i++) {
    sum = sum * 31 + (values[i] != values[i] ? 1 : DVM_BIT_CAST(dvm_u32, values[i]));
  }
  return sum;
}

/* Two words a block: the scale and the elements, and what they read back as. */
#define ROUND_TRIP(T, count, quantize, dequantize) \
  for (dvm_u32 block = 0; block < BLOCKS; block++) { \
    float stored[count]; \
    dvm_##T##x2 packed[(count) / 2]; \
    DVM_GENERIC float *values = (DVM_GENERIC float *)stored; \
    DVM_GENERIC dvm_##T##x2 *pairs = (DVM_GENERIC dvm_##T##x2 *)packed; \
    for (dvm_u32 i = 0; i < (count); i++) { \
      values[i] = value(block, i); \
    } \
    const __auto_type scale = quantize; \
    dvm_u64 sum = scale.bits; \
    for (int i = 0; i < (count) / 2; i++) { \
      sum = sum * 31 + pairs[i].bits; \
    } \
    dequantize; \
    *out++ = sum; \
    *out++ = digest(0, stored, count); \
  }
#define MX(T) \
  ROUND_TRIP(T, 32, dvm_quantize_mx_##T(values, pairs), dvm_dequantize_mx_##T(scale, pairs, values))

KERNEL void blocks(GLOBAL dvm_u64 *out){MX(e4m3) MX(e5m2) MX(e2m3) MX(e3m2) MX(e2m1)
        ROUND_TRIP(e2m1, 16, dvm_quantize_block16_e2m1(values, 0.3F, pairs),
            dvm_dequantize_block16_e2m1(scale, 0.3F, pairs, values))}

DEVICE_FUNCTION dvm_u64 half_of(dvm_u32 n) {
  return n % 5 ? noise(n % 23) >> n % 7 * 9 << n % 11 * 3 : 0;
}

#define PUT(x) (*out++ = (x).high, *out++ = (x).low)
KERNEL void wide_integers(GLOBAL dvm_u64 *out) {
  for (dvm_u32 n = 0; n < WIDE_CASES; n++) {
    const dvm_u128 a = dvm_make_u128(half_of(n), half_of(n / 3));
    const dvm_u128 b = dvm_make_u128(half_of(n % 2 ? n : n + 1), half_of(n + 7));
    PUT(dvm_min_u128(a, b)), PUT(dvm_max_u128(a, b));
    PUT(dvm_min_i128(dvm_make_i128(a.high, a.low), dvm_make_i128(b.high, b.low)));
    PUT(dvm_max_i128(dvm_make_i128(a.high, a.low), dvm_make_i128(b.high, b.low)));
    PUT(dvm_reverse_bits_u128(a)), PUT(dvm_reverse_bytes_u128(a));
    *out++ = (dvm_u64)(dvm_popcount_u128(a) | dvm_clz_u128(a) << 8 | dvm_ffs_u128(a) << 16);
  }
}

/* Each thread writes a digest of what it got from lane 3, from 2 below and above, and from xor 5.
 */
#define SHUFFLES(T, made, read) \
  do { \
    const dvm_##T own = made; \
    sum = sum * 31 + dvm_shuffle_##T(DVM_FULL_MASK, own, 3, 8) read; \
    sum = sum * 31 + dvm_shuffle_up_##T(DVM_FULL_MASK, own, 2, 8) read; \
    sum = sum * 31 + dvm_shuffle_down_##T(DVM_FULL_MASK, own, 2, 8) read; \
    sum = sum * 31 + dvm_shuffle_xor_##T(DVM_FULL_MASK, own, 5, 8) read; \
  } while (0)
#define OF_BITS(T) SHUFFLES(T, {(__typeof__(own.bits))mark}, .bits)
#define OF_EACH_SIZE(T) \
  OF_BITS(T); \
  OF_BITS(T##x2); \
  OF_BITS(T##x4)

KERNEL void shuffles(GLOBAL dvm_u64 *out) {
  const dvm_u64 mark = noise(THREAD_IN_BLOCK);
  dvm_u64 sum = 0;
  OF_EACH_SIZE(e4m3);
  OF_EACH_SIZE(e2m1);
  OF_BITS(tf32x2);
  OF_BITS(i4x8);
  SHUFFLES(
      f16x8, dvm_make_f16x8(DVM_BIT_CAST(dvm_f16x4, ~mark), DVM_BIT_CAST(dvm_f16x4, mark)), .high);
  SHUFFLES(u128, dvm_make_u128(mark, 0), .high);
  SHUFFLES(i128, dvm_make_i128(0, mark), .low);
  out[THREAD_IN_BLOCK] = sum;
}

#define SCATTERED 0x8f0134a1U

/* Among every lane of 32, and then within two scattered groups. */
KERNEL void reductions(GLOBAL dvm_u64 *out) {
  const dvm_u32 thread = THREAD_IN_BLOCK;
  const dvm_u32 first = dvm_lane() & 32;
  const dvm_f16 half = dvm_f32_to_f16((float)(noise(thread) >> 53) / 8);
  const dvm_e4m3 byte = {(dvm_u8)(noise(thread) >> 56 & 0xf7)};
  const dvm_u32 groups[] = {0xffffffff, SCATTERED >> thread % 32 & 1 ? SCATTERED : ~SCATTERED};
  dvm_u64 sum = 0;
  for (int i = 0; i < 2; i++) {
    const dvm_lanemask_t mask = (dvm_lanemask_t)((dvm_u64)groups[i] << first);
    sum = sum * 31 + dvm_reduce_add_f16(mask, half).bits;
    sum = sum * 31 + dvm_reduce_min_e4m3(mask, byte).bits;
    sum = sum * 31 + dvm_reduce_max_e4m3(mask, byte).bits;
  }
  out[thread] = sum;
}

/* Every thread adds 1 to one lane of each packed form. */
KERNEL void packed_atomics(GLOBAL dvm_u64 *out) {
  const dvm_u32 thread = THREAD_IN_BLOCK;
  DVM_GENERIC void *cells[] = {out, out + 2, out + 3};
  for (int i = 0; i < 4 && thread == 0; i++) {
    out[i] = 0;
  }
  BLOCK_BARRIER();
  const dvm_f16x8 halves = {0, 0};
  const dvm_bf16x4 bfloats = {0};
  const dvm_u8x8 bytes = {0};
  dvm_atomic_add_f16x8(
      (DVM_GENERIC dvm_f16x8 *)cells[0], dvm_with_lane_f16x8(halves, thread, dvm_f32_to_f16(1)));
  dvm_atomic_add_bf16x4((DVM_GENERIC dvm_bf16x4 *)cells[1],
      dvm_with_lane_bf16x4(bfloats, thread, dvm_f32_to_bf16(1)));
  dvm_atomic_add_u8x8((DVM_GENERIC dvm_u8x8 *)cells[2], dvm_with_lane_u8x8(bytes, thread, 1));
}

#if DVM_FEATURE_SM_90 || (DVM_TARGET_HOST && DVM_FEATURE_HAS_INT128)
/* Every thread adds 1 to each half, many times; and swaps its own mark into a second cell. */
KERNEL void wide_atomics(GLOBAL dvm_u64 *out) {
  DVM_GENERIC dvm_u128 *cells = (DVM_GENERIC dvm_u128 *)(DVM_GENERIC dvm_u64 *)out;
  if (THREAD_IN_BLOCK == 0) {
    cells[0] = cells[1] = dvm_make_u128(0, out[4] = 0);
  }
  BLOCK_BARRIER();
  for (int round = 0; round < 1000; round++) {
    dvm_u128 seen = {0, 0};
    dvm_u128 found = seen;
    do {
      seen = found;
      found = dvm_atomic_cas_explicit_u128(cells, seen, dvm_make_u128(seen.high + 1, seen.low + 1),
          DVM_ORDER_ACQ_REL, DVM_SCOPE_DEVICE);
    } while (found.high != seen.high || found.low != seen.low);
    const dvm_u128 old = dvm_atomic_exch_explicit_u128(
        cells + 1, dvm_make_u128(seen.low, seen.low), DVM_ORDER_RELAXED, DVM_SCOPE_DEVICE);
    if (old.high != old.low) {
      out[4] = 1;
    }
  }
  BLOCK_BARRIER();
  if (THREAD_IN_BLOCK == 0) {
    out[2] = dvm_atomic_exch_explicit_u128(cells + 1, cells[0], DVM_ORDER_SEQ_CST, DVM_SCOPE_SYSTEM)
                 .low > 0;
  }
}
#endif
