/* A kernel for each kind of wrong answer that HIP or chipStar was found to give. */
#define HALF(bits) __ushort_as_half(opaque<unsigned short>(bits))
#define BRAIN(bits) __ushort_as_bfloat16(opaque<unsigned short>(bits))

KERNEL void result_types_are_not_hips(word *report) {
  ASSERT_TYPE(__popc(0U), int);
  ASSERT_TYPE(__popcll(0ULL), int);
  ASSERT_TYPE(__umul24(0U, 0U), unsigned);
  ASSERT_TYPE(__hisinf(HALF(0)), int);
  ASSERT_TYPE(atomicMin(static_cast<unsigned long *>(nullptr), 0UL), unsigned long);
#ifndef __AMDGCN__ /* where HIP's warps may have 64 lanes */
  ASSERT_TYPE(__ballot_sync(0U, 0), unsigned);
#endif
  ASSERT_TYPE(clock64(), long long);
  EXPECT(__hisinf(HALF(0xfc00)) == -1 && __hisinf(BRAIN(0xff80)) == -1);
  EXPECT(min(opaque((1LL << 53) + 1), 1LL << 54) == (1LL << 53) + 1);
}

KERNEL void sad_is_no_exclusive_or(word *report) {
  EXPECT(__sad(opaque(4), 3, 0) == 1 && __usad(opaque(4U), 3U, 0) == 1);
}

KERNEL void funnel_shifts_shift_once(word *report) {
  EXPECT(__funnelshift_l(opaque(0xa0000000U), 1U, 4) == 0x1a);
  EXPECT(__funnelshift_lc(opaque(0xa0000000U), 1U, 40) == 0xa0000000U);
  EXPECT(__funnelshift_rc(opaque(0xa0U), 1U, 4) == 0x1000000a);
}

KERNEL void integer_functions_keep_their_width_and_sign(word *report) {
  EXPECT(__mul24(opaque(0x7f000002), 3) == 6);
  EXPECT(__urhadd(opaque(0xffffffffU), 2U) == 0x80000001U);
  EXPECT(__fns64(opaque(1ULL << 40), 33U, 1) == 40);
  EXPECT(__bitextract_u32(opaque(0xabcdU), 4, 8) == 0xbc);
  EXPECT(__bitextract_u64(opaque(0xabULL << 40), 44, 4) == 0xa);
}

KERNEL void rounding_modes_are_honoured(word *report) {
  EXPECT(__fadd_ru(opaque(1.0F), 0x1p-60F) == 0x1.000002p0F);
  EXPECT(__dadd_rd(opaque(1.0), -0x1p-90) == 0x1.fffffffffffffp-1);
  EXPECT(put_half(__float2half_rd(opaque(0x1.007p0F))) == 0x3c01);
  EXPECT(__half2int_rn(HALF(0x3f00)) == 2); /* 1.75 */
  EXPECT(__bfloat162int_rn(BRAIN(0x4020)) == 2); /* 2.5 */
  EXPECT(__fsqrt_rn(opaque(2.0F)) == 0x1.6a09e6p0F && __frsqrt_rn(opaque(2.0F)) == 0x1.6a09e6p-1F);
}

KERNEL void floats_saturate_into_integers(word *report) {
  EXPECT(__float2int_rz(opaque(3e9F)) == 2147483647 && __float2uint_rz(opaque(-7.0F)) == 0);
}

KERNEL void bfloat16_bit_casts_keep_the_bits(word *report) {
  EXPECT(float(BRAIN(0x3f80)) == 1 && float(__short_as_bfloat16(opaque<short>(0x3f80))) == 1);
}

KERNEL void comparisons_know_a_nan(word *report) {
  const __half2 with_nan(HALF(0x7e00), HALF(0x4000));
  const __half2 numbers(HALF(0x3c00), HALF(0x4000));
  EXPECT(!__hne(with_nan.x, numbers.x));
  EXPECT(__hbequ2(with_nan, numbers) && __hbleu2(with_nan, numbers) && __hbgeu2(with_nan, numbers));
  EXPECT(!__hbeq2(with_nan, numbers));
  EXPECT(put_bfloat16(__hmax(BRAIN(0x7fc0), BRAIN(0x4000))) == 0x4000);
  EXPECT(put_bfloat16(__hmax(BRAIN(0x4000), BRAIN(0x7fc0))) == 0x4000);
}

KERNEL void bfloat16_lanes_are_not_mixed_up(word *report) {
  const __nv_bfloat162 a(BRAIN(0x4000), BRAIN(0x3f80));
  const __nv_bfloat162 b(BRAIN(0x3f80), BRAIN(0x3f80));
  EXPECT(put_bfloat162(__hgt2(a, b)) == 0x3f80 && put_bfloat162(__hisnan2(a)) == 0);
  EXPECT(!__hbneu2(a, b));
}
