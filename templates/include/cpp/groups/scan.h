/* Scans over a tile or a coalesced group. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_SCAN_H
#define DEVMINT_CPP_GROUPS_SCAN_H

#include "operators.h"

namespace cooperative_groups {
namespace dvm_impl {

/* The later value is the operator's first argument, as in CUDA. */
template <class Group, class T, class Operator>
DVM_TOGETHER T scan_lanes(const Group &group, T value, Operator &combine) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    T earlier = group.shfl_up(value, distance);
    if (distance <= group.thread_rank()) {
      value = combine(value, earlier);
    }
  }
  return value;
}

/* The first thread's exclusive value means nothing. */
template <bool IsExclusive, class Group, class Mask, class T, class Operator>
DVM_TOGETHER T scan(const in_warp<Group, Mask> &lanes, T value, Operator &combine) {
  const Group &group = static_cast<const Group &>(lanes);
  value = dvm_impl::scan_lanes(group, value, combine);
  return IsExclusive ? group.shfl_up(value, 1) : value;
}

template <bool IsExclusive, unsigned Size, class T, class Operator>
DVM_TOGETHER T scan(const wide_tile<Size> &tile, T value, Operator &combine) {
  const narrow_tile<32> team;
  const unsigned number = tile.thread_rank() / 32;
  value = dvm_impl::scan_lanes(team, value, combine);
  const T totals =
      dvm_impl::scan_lanes(narrow_tile<Size / 32>(), tile.dvm_impl_from_teams(value), combine);
  T before = team.shfl(totals, int(number) - 1);
  if (IsExclusive) {
    value = team.shfl_up(value, 1);
  }
  if (IsExclusive && team.thread_rank() == 0) {
    return before;
  }
  return number == 0 ? value : T(combine(value, before));
}

/* Combines the group's total into the atomic. Gives every thread the atomic's old value. */
template <class Group, class Atomic, class T, class Operator>
DVM_TOGETHER T update_by_last(const Group &group, Atomic &atomic, T inclusive, Operator &combine) {
  const unsigned last = group.size() - 1;
  if (group.thread_rank() == last) {
    inclusive = dvm_impl::update(atomic, inclusive, combine);
  }
  return group.shfl(inclusive, last);
}

template <class Group, class T, class Operator>
DVM_TOGETHER auto inclusive(const Group &group, T value, Operator combine) {
  return dvm_impl::scan<false>(group, result<Operator, T>(value), combine);
}

template <class Group, class T, class Operator>
DVM_TOGETHER auto exclusive(const Group &group, T value, Operator combine) {
  using Result = result<Operator, T>;
  const Result earlier = dvm_impl::scan<true>(group, Result(value), combine);
  return group.thread_rank() == 0 ? Result{} : earlier;
}

template <class Group, class Atomic, class T, class Operator>
DVM_TOGETHER auto inclusive_update(const Group &group, Atomic &&atomic, T value, Operator combine) {
  const auto own = dvm_impl::inclusive(group, value, combine);
  return combine(dvm_impl::update_by_last(group, atomic, own, combine), own);
}

template <class Group, class Atomic, class T, class Operator>
DVM_TOGETHER auto exclusive_update(const Group &group, Atomic &&atomic, T value, Operator combine) {
  const auto own = dvm_impl::inclusive(group, value, combine);
  const auto old = dvm_impl::update_by_last(group, atomic, own, combine);
  const auto earlier = group.shfl_up(own, 1);
  return group.thread_rank() == 0 ? old : combine(old, earlier);
}

} // namespace dvm_impl
} // namespace cooperative_groups

#include "../../wrappers/group_scans.h"

#endif
