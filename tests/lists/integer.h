/* The integer and simd families. A packed word has a type of its own here, such as i8x4. */
#ifndef TESTS_LIST_INTEGER_H
#define TESTS_LIST_INTEGER_H

#include "each.h"

/* clang-format off */
#define INTEGER_WORD(T, W) \
  V1(dvm_popcount_##T, popcount, i32, T) V1(dvm_clz_##T, clz, i32, T) V1(dvm_ffs_##T, ffs, i32, T) \
  UNARY(T, dvm_reverse_bits_##T, reverse_bits) UNARY(T, dvm_reverse_bytes_##T, reverse_bytes) \
  V3(dvm_fns_##T, fns, i32, T, u32, i32) V3(dvm_bit_extract_##T, bit_extract, T, T, u32, u32) \
  V4(dvm_bit_insert_##T, bit_insert, T, T, T, u32, u32) \
  BINARY(T, dvm_mulhi_##T, mulhi) BINARY(W, dvm_mulhi_##W, mulhi)
#define INTEGER_32(T, prefix, suffix) \
  BINARY(T, prefix##hadd##suffix, hadd) BINARY(T, prefix##rhadd##suffix, rhadd) \
  BINARY(T, prefix##mul24##suffix, mul24) V3(prefix##sad##suffix, sad, u32, T, T, u32)
#define FUNNELS(prefix, suffix) \
  TERNARY(u32, prefix##l##suffix, funnel_l) TERNARY(u32, prefix##lc##suffix, funnel_lc) \
  TERNARY(u32, prefix##r##suffix, funnel_r) TERNARY(u32, prefix##rc##suffix, funnel_rc)

#define INTEGER_TYPED \
  INTEGER_WORD(u32, i32) INTEGER_WORD(u64, i64) INTEGER_32(i32, dvm_, _i32) INTEGER_32(u32, dvm_, _u32) \
  FUNNELS(dvm_funnel_, _u32) TERNARY(u32, dvm_byte_perm_u32, byte_perm) V2(dvm_join_u32, join, u64, u32, u32) \
  V1(dvm_lowest_bit_u64, lowest_bit, u32, u64) UNARY(u16, dvm_reverse_bytes_u16, reverse_bytes) \
  V1(dvm_lo_word_f64, low_word, i32, f64) V1(dvm_hi_word_f64, high_word, i32, f64) \
  V2(dvm_words_as_f64, join, f64, i32, i32)

#define INTEGER_COMPAT \
  V1(__popc, popcount, i32, u32) V1(__popcll, popcount, i32, ullong) \
  V1(__clz, clz, i32, i32) V1(__clzll, clz, i32, llong) \
  V1(__ffs, ffs, i32, i32) V1(__ffsll, ffs, i32, llong) \
  V1(__ffs, ffs, i32, u32) V1(__ffsll, ffs, i32, ullong) V1(__ffsll, ffs, i32, ulong) \
  V1(__lastbit_u32_u64, lowest_bit, u32, ulong) \
  UNARY(u32, __brev, reverse_bits) UNARY(ullong, __brevll, reverse_bits) \
  UNARY(u16, __nv_bswap16, reverse_bytes) UNARY(u32, __nv_bswap32, reverse_bytes) \
  UNARY(ullong, __nv_bswap64, reverse_bytes) \
  TERNARY(u32, __byte_perm, byte_perm) FUNNELS(__funnelshift_, ) \
  INTEGER_32(i32, __, ) INTEGER_32(u32, __u, ) \
  BINARY(i32, __mulhi, mulhi) BINARY(u32, __umulhi, mulhi) \
  BINARY(llong, __mul64hi, mulhi) BINARY(ullong, __umul64hi, mulhi) \
  V3(__fns, fns, u32, u32, u32, i32) V3(__fns32, fns, i32, u32, u32, i32) V3(__fns64, fns, i32, ullong, u32, i32) \
  V3(__bitextract_u32, bit_extract, u32, u32, u32, u32) V3(__bitextract_u64, bit_extract, ullong, ullong, u32, u32) \
  V4(__bitinsert_u32, bit_insert, u32, u32, u32, u32, u32) \
  V4(__bitinsert_u64, bit_insert, ullong, ullong, ullong, u32, u32) \
  V3(__fns32, fns_of_low_word, i32, ullong, u32, i32) V3(__fns64, fns, i32, ulong, u32, i32) \
  V3(__bitextract_u64, wide_bit_extract, ulong, ulong, u32, u32) \
  V4(__bitinsert_u64, wide_bit_insert, ulong, ulong, ulong, u32, u32) \
  V4(__bitinsert_u64, bit_insert, ullong, ullong, ullong, ullong, ullong) \
  V1(__double2loint, low_word, i32, f64) V1(__double2hiint, high_word, i32, f64) \
  V2(__hiloint2double, join, f64, i32, i32)

/* X(kind of entry, type, devmint's name, CUDA's name, reference) */
#define AS_TYPED(FORM, T, ours, theirs, reference) FORM(T, dvm_##ours##_##T, reference)
#define AS_COMPAT(FORM, T, ours, theirs, reference) FORM(T, __##theirs, reference)
#define SUM_OF_LANES(T, function, reference) V2(function, reference, u32, T, T)
#define PACKED_TEST(X, T, s, test) \
  X(BINARY, T, cmp##test, vcmp##test##s, ones_if_##test) X(BINARY, T, set##test, vset##test##s, test)
#define PACKED_EITHER(X, T, sign, n) \
  X(BINARY, T, add_sat, vadd##sign##s##n, add_sat) X(BINARY, T, sub_sat, vsub##sign##s##n, sub_sat) \
  X(BINARY, T, avg, vavg##sign##n, avg) X(BINARY, T, min, vmin##sign##n, min) X(BINARY, T, max, vmax##sign##n, max) \
  X(BINARY, T, absdiff, vabsdiff##sign##n, absdiff) X(SUM_OF_LANES, T, sad, vsad##sign##n, sad_of_lanes) \
  PACKED_TEST(X, T, sign##n, gt) PACKED_TEST(X, T, sign##n, lt) PACKED_TEST(X, T, sign##n, ge) PACKED_TEST(X, T, sign##n, le)
#define PACKED(X, U, S, n) \
  PACKED_EITHER(X, U, u, n) PACKED_EITHER(X, S, s, n) PACKED_TEST(X, U, n, eq) PACKED_TEST(X, U, n, ne) \
  X(BINARY, U, add, vadd##n, _add) X(BINARY, U, sub, vsub##n, _sub) X(BINARY, U, hadd, vhaddu##n, hadd) \
  X(UNARY, S, abs, vabs##n, abs) X(UNARY, S, abs_sat, vabsss##n, abs_sat) \
  X(UNARY, S, neg, vneg##n, wrapping_neg) X(UNARY, S, neg_sat, vnegss##n, neg)
#define THREE_WAY(X, T, dpx, m) \
  X(TERNARY, T, m##3, vi##m##3_##dpx, m##3) X(TERNARY, T, add##m, viadd##m##_##dpx, add##m)
#define THREE_WAY_RELU(X, T, dpx, m) \
  THREE_WAY(X, T, dpx, m) X(BINARY, T, m##_relu, vi##m##_##dpx##_relu, m##_relu) \
  X(TERNARY, T, m##3_relu, vi##m##3_##dpx##_relu, m##3_relu) \
  X(TERNARY, T, add##m##_relu, viadd##m##_##dpx##_relu, add##m##_relu)
#define THREE_WAYS(X, m) \
  THREE_WAY_RELU(X, i32, s32, m) THREE_WAY_RELU(X, i16x2, s16x2, m) THREE_WAY(X, u32, u32, m) THREE_WAY(X, u16x2, u16x2, m)
#define DOTS(X, T) X(TERNARY, T, dp4a, dp4a, dp4a) X(TERNARY, T, dp2a_lo, dp2a_lo, dp2a_lo) X(TERNARY, T, dp2a_hi, dp2a_hi, dp2a_hi)
#define CHOICE(T, function, reference) OUT3(function, reference, T, T, T, bool_out)
#define CHOICE_OF_LANES(T, function, reference) OUT4(function, reference, T, T, T, bool_out, bool_out)
#define CHOICES(X, m) \
  X(CHOICE, i32, choose_##m, vib##m##_s32, choose_##m) X(CHOICE_OF_LANES, i16x2, choose_##m, vib##m##_s16x2, choose_##m) \
  X(CHOICE, u32, choose_##m, vib##m##_u32, choose_##m) X(CHOICE_OF_LANES, u16x2, choose_##m, vib##m##_u16x2, choose_##m)
#define SIMD(X) \
  CHOICES(X, min) CHOICES(X, max) \
  PACKED(X, u8x4, i8x4, 4) PACKED(X, u16x2, i16x2, 2) THREE_WAYS(X, min) THREE_WAYS(X, max) DOTS(X, i32) DOTS(X, u32)

#endif
