/* Functions across a warp. A reference whose name ends in _sync takes a mask first. */
#ifndef TESTS_LIST_WARP_H
#define TESTS_LIST_WARP_H

#include "each.h"

/* clang-format off */
#define SHUFFLES(T, M, prefix, suffix) \
  V4(prefix##suffix, idx_sync, T, M, T, i32, i32) V4(prefix##_up##suffix, up_sync, T, M, T, u32, i32) \
  V4(prefix##_down##suffix, down_sync, T, M, T, u32, i32) V4(prefix##_xor##suffix, xor_sync, T, M, T, i32, i32)
#define REDUCTIONS(T, M, prefix, suffix) \
  V2(prefix##add##suffix, add_sync, T, M, T) V2(prefix##min##suffix, min_sync, T, M, T) V2(prefix##max##suffix, max_sync, T, M, T)
#define BITWISE_REDUCTIONS(T, M, prefix, suffix) \
  V2(prefix##and##suffix, and_sync, T, M, T) V2(prefix##or##suffix, or_sync, T, M, T) V2(prefix##xor##suffix, parity_sync, T, M, T)
#define MATCHES(T, M, R, prefix, suffix) \
  V2(prefix##any##suffix, match_any_sync, R, M, T) OUT3(prefix##all##suffix, match_all_sync, R, M, T, i32_out)
#define EACH_SHUFFLED(X, ...) \
  EACH_PROMOTED(X, __VA_ARGS__) EACH_REAL(X, __VA_ARGS__) EACH_SMALL_CLASS(X, __VA_ARGS__) EACH_PAIR_CLASS(X, __VA_ARGS__)

#define OWN_SHUFFLES(T, unused) SHUFFLES(T, lanemask_t, dvm_shuffle, _##T)
#define OWN_MATCHES(T, unused) MATCHES(T, lanemask_t, lanemask_t, dvm_match_, _##T)
#define OWN_REDUCTIONS(T, suffix) REDUCTIONS(T, lanemask_t, dvm_reduce_, suffix) BITWISE_REDUCTIONS(T, lanemask_t, dvm_reduce_, suffix)
#define OWN_WARP_VALUES \
  V0(dvm_warp_size, size, i32) V0(dvm_lane, lane, u32) V0(dvm_active_lanes, active, lanemask_t) \
  V0(dvm_lanes_below, below, lanemask_t) V0(dvm_lanes_own, own, lanemask_t) V0(dvm_lanes_above, above, lanemask_t) \
  BINARY(u32, dvm_count_below_lo, count_lo) BINARY(u32, dvm_count_below_hi, count_hi) \
  V2(dvm_ballot, ballot_sync, lanemask_t, lanemask_t, i32) V2(dvm_vote_all, all_sync, i32, lanemask_t, i32) \
  V2(dvm_vote_any, any_sync, i32, lanemask_t, i32) V2(dvm_vote_alike, alike_sync, i32, lanemask_t, i32) \
  EACH_INTEGER(OWN_SHUFFLES, ) EACH_FLOAT_OR_PAIR(OWN_SHUFFLES, ) \
  EACH_SPELLING(SHUFFLES, lanemask_t, dvm_shuffle, ) EACH_FLOAT_OR_PAIR(SHUFFLES, lanemask_t, dvm_shuffle, ) \
  OWN_MATCHES(i32, ) OWN_MATCHES(u32, ) OWN_MATCHES(i64, ) OWN_MATCHES(u64, ) EACH_REAL(OWN_MATCHES, ) \
  OWN_REDUCTIONS(i32, _i32) OWN_REDUCTIONS(u32, _u32) OWN_REDUCTIONS(i32, ) OWN_REDUCTIONS(u32, )

#define WITH_MASK(M, R) \
  V2(__ballot_sync, ballot_sync, R, M, i32) V2(__all_sync, all_sync, i32, M, i32) \
  V2(__any_sync, any_sync, i32, M, i32) V2(__uni_sync, alike_sync, i32, M, i32) \
  EACH_SHUFFLED(SHUFFLES, M, __shfl, _sync) EACH_PROMOTED(MATCHES, M, R, __match_, _sync) EACH_REAL(MATCHES, M, R, __match_, _sync) \
  REDUCTIONS(i32, M, __reduce_, _sync) REDUCTIONS(u32, M, __reduce_, _sync) BITWISE_REDUCTIONS(u32, M, __reduce_, _sync)
#define CUDA_WARP_VALUES V0(__activemask, active, u32) WITH_MASK(u32, u32)

#define MASKLESS_SHUFFLES(T, unused) \
  V3(__shfl, idx, T, T, i32, i32) V3(__shfl_up, up, T, T, u32, i32) V3(__shfl_down, down, T, T, u32, i32) V3(__shfl_xor, xor, T, T, i32, i32)
#define MASKLESS_MATCHES(T, unused) V1(__match_any, match_any, ullong, T) OUT2(__match_all, match_all, ullong, T, i32_out)
#define HIP_WARP_VALUES \
  V0(__lane_id, lane, u32) V0(__lanemask_lt, below, ulong) V0(__lanemask_eq, own, ulong) V0(__lanemask_gt, above, ulong) \
  BINARY(u32, __mbcnt_lo, count_lo) BINARY(u32, __mbcnt_hi, count_hi) WITH_MASK(ullong, hip_lanemask) \
  V1(__ballot, ballot, hip_lanemask, i32) V1(__ballot64, ballot, ullong, i32) UNARY(i32, __all, all) UNARY(i32, __any, any) \
  EACH_SHUFFLED(MASKLESS_SHUFFLES, ) EACH_PROMOTED(MASKLESS_MATCHES, ) EACH_REAL(MASKLESS_MATCHES, )

#endif
