/* Reductions over a tile or a coalesced group. They combine in CUDA's order, so floats agree. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_REDUCE_H
#define DEVMINT_CPP_GROUPS_REDUCE_H

#include "scan.h"

namespace cooperative_groups {
namespace dvm_impl {

/* Over each run of Size lanes. A warp whose runs give different masks takes them one at a time. */
template <unsigned Size, unsigned TakingPart = Size, class T, class Operator>
DVM_TOGETHER T butterfly(T value, Operator &combine) {
  for (unsigned distance = Size / 2; distance != 0; distance /= 2) {
    T other = narrow_tile<TakingPart>::shfl_xor(value, distance);
    value = combine(value, other);
  }
  return value;
}

template <unsigned Size, class T, class Operator>
DVM_TOGETHER T reduce_lanes(const narrow_tile<Size> &, T value, Operator combine) {
  return dvm_impl::butterfly<Size>(value, combine);
}

template <class T, class Operator>
DVM_TOGETHER T reduce_lanes(const coalesced_group &group, T value, Operator combine) {
  if (group.dvm_impl_lanes() == run_of(32)) {
    return dvm_impl::butterfly<32>(value, combine);
  }
  return group.shfl(dvm_impl::scan_lanes(group, value, combine), group.size() - 1);
}

template <class Group, class T, class Operator>
DVM_TOGETHER T reduce_in_warp(const Group &group, T value, Operator combine) {
  return dvm_impl::reduce_lanes(group, value, combine);
}

#if DVM_FEATURE_SM_80
#define DVM_BY_INSTRUCTION(name, on_int, on_unsigned) \
  template <class Group> \
  DVM_TOGETHER int reduce_in_warp(const Group &group, int value, name<int>) { \
    return on_int(group.dvm_impl_lanes(), value); \
  } \
  template <class Group> \
  DVM_TOGETHER unsigned reduce_in_warp(const Group &group, unsigned value, name<unsigned>) { \
    return on_unsigned(group.dvm_impl_lanes(), value); \
  }
DVM_BY_INSTRUCTION(plus, dvm_reduce_add_i32, dvm_reduce_add_u32)
DVM_BY_INSTRUCTION(less, dvm_reduce_min_i32, dvm_reduce_min_u32)
DVM_BY_INSTRUCTION(greater, dvm_reduce_max_i32, dvm_reduce_max_u32)
/* CUDA has these for unsigned alone, so its configuration gives no others. */
DVM_BY_INSTRUCTION(bit_and, dvm_reduce_and_u32, dvm_reduce_and_u32)
DVM_BY_INSTRUCTION(bit_or, dvm_reduce_or_u32, dvm_reduce_or_u32)
DVM_BY_INSTRUCTION(bit_xor, dvm_reduce_xor_u32, dvm_reduce_xor_u32)
#undef DVM_BY_INSTRUCTION
#endif

template <class Group, class Mask, class T, class Operator>
DVM_TOGETHER T reduce_tile(const in_warp<Group, Mask> &lanes, T value, Operator combine) {
  return dvm_impl::reduce_in_warp(static_cast<const Group &>(lanes), value, combine);
}

template <unsigned Size, class T, class Operator>
DVM_TOGETHER T reduce_tile(const wide_tile<Size> &tile, T value, Operator combine) {
  value = dvm_impl::reduce_in_warp(narrow_tile<32>(), value, combine);
  if (tile.dvm_impl_is_in_warp()) {
    T other = tile.shfl_xor(value, 32);
    return combine(value, other);
  }
  return dvm_impl::butterfly<Size / 32, 32>(tile.dvm_impl_from_teams(value), combine);
}

template <class Group, class T, class Operator>
DVM_TOGETHER auto reduce_group(const Group &group, T value, Operator combine) {
  return dvm_impl::reduce_tile(group, result<Operator, T>(value), combine);
}

template <class Group, class Atomic, class T, class Operator>
DVM_TOGETHER void reduce_update(const Group &group, Atomic &&atomic, T value, Operator combine) {
  const auto total = dvm_impl::reduce_group(group, value, combine);
  if (group.thread_rank() == 0) {
    dvm_impl::update(atomic, total, combine);
  }
}

template <class Atomic, class T> DVM_TOGETHER void store_total(Atomic &atomic, T total) {
  atomic.store(total);
}

template <class Stored, class T> DVM_TOGETHER void store_total(Stored *to, T total) {
  *to = total;
}

template <class Group, class Place, class T, class Operator>
DVM_TOGETHER void reduce_store(const Group &group, Place &&to, T value, Operator combine) {
  const auto total = dvm_impl::reduce_group(group, value, combine);
  if (group.thread_rank() == 0) {
    dvm_impl::store_total(to, total);
  }
}

} // namespace dvm_impl
} // namespace cooperative_groups

#include "../../wrappers/group_reductions.h"

#endif
