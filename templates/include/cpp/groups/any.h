/* thread_group, which can stand for any cooperative group, and the functions that take any. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_ANY_H
#define DEVMINT_CPP_GROUPS_ANY_H

#include "block.h"

namespace cooperative_groups {
namespace dvm_impl {

enum class kind { lanes, block, cluster, grid, two_warps };

/* HIP's tile of 64 is a thread_group, even where it is wider than a warp. tiles.h has its barrier.
 */
DVM_TOGETHER void sync_two_warps();

/* Not dvm_lane(), which the optimizer cannot share between calls on nvptx. */
DVM_TOGETHER unsigned lane() {
  return DVM_TARGET_NVPTX ? block::thread_rank() % 32 : dvm_lane();
}

DVM_TOGETHER unsigned count(dvm_lanemask_t lanes) {
  return unsigned(DVM_TARGET_NVPTX ? dvm_popcount_u32(dvm_u32(lanes)) : dvm_popcount_u64(lanes));
}

DVM_TOGETHER unsigned count_below(dvm_lanemask_t lanes, unsigned place) {
  return count(lanes & ((dvm_lanemask_t(1) << place) - 1));
}

/* The aligned run of this many lanes, a power of two, that has the caller in it. */
DVM_TOGETHER dvm_lanemask_t run_of(unsigned size) {
  if (size >= dvm_impl_lanes_in_warp()) {
    return DVM_FULL_MASK >> (dvm_impl_lanes_in_warp() <= 32 ? 32 : 0);
  }
  return ((dvm_lanemask_t(1) << size) - 1) << (lane() & (0 - size));
}

} // namespace dvm_impl

class thread_group {
public:
  DVM_TOGETHER thread_group(const cluster_group &) : thread_group(dvm_impl::kind::cluster) {}
#if DVM_TARGET_SPIRV64
  DVM_TOGETHER thread_group(const grid_group &) DVM_WAITS_FOR_GRID()
#else
  DVM_TOGETHER thread_group(const grid_group &) : thread_group(dvm_impl::kind::grid) {}
#endif

      DVM_TOGETHER unsigned long long num_threads() const {
    return kind_ == dvm_impl::kind::lanes    ? dvm_impl::count(lanes_)
        : kind_ == dvm_impl::kind::two_warps ? 64
        : kind_ == dvm_impl::kind::block     ? dvm_impl::block::size()
        : kind_ == dvm_impl::kind::cluster   ? cluster_group::size()
                                             : grid_group::size();
  }
  DVM_TOGETHER unsigned long long size() const { return num_threads(); }
  DVM_TOGETHER unsigned long long thread_rank() const {
    return kind_ == dvm_impl::kind::lanes    ? dvm_impl::count_below(lanes_, dvm_impl::lane())
        : kind_ == dvm_impl::kind::two_warps ? dvm_impl::block::thread_rank() % 64
        : kind_ == dvm_impl::kind::block     ? dvm_impl::block::thread_rank()
        : kind_ == dvm_impl::kind::cluster   ? cluster_group::thread_rank()
                                             : grid_group::thread_rank();
  }
  DVM_TOGETHER bool is_valid() const {
    return kind_ != dvm_impl::kind::grid || grid_group::is_valid();
  }

  DVM_TOGETHER void sync(DVM_CALLER) const {
    if (kind_ == dvm_impl::kind::lanes) {
      dvm_warp_barrier(lanes_);
    } else if (kind_ == dvm_impl::kind::block) {
      dvm_barrier();
    } else if (kind_ == dvm_impl::kind::two_warps) {
      dvm_impl::sync_two_warps();
    } else if (kind_ == dvm_impl::kind::cluster) {
      cluster_group::sync();
    } else {
#if !DVM_TARGET_SPIRV64
      grid_group::sync();
#endif
    }
  }

  DVM_TOGETHER explicit thread_group(dvm_impl::kind kind, dvm_lanemask_t lanes = 0)
      : lanes_(lanes), kind_(kind) {}
  DVM_TOGETHER bool dvm_impl_is_in_warp() const { return kind_ == dvm_impl::kind::lanes; }
  DVM_TOGETHER dvm_lanemask_t dvm_impl_lanes() const { return lanes_; }

private:
  dvm_lanemask_t lanes_;
  dvm_impl::kind kind_;
};

class thread_block : public thread_group, public dvm_impl::block {
public:
  DVM_TOGETHER thread_block() : thread_group(dvm_impl::kind::block) {}
  using block::num_threads;
  using block::size;
  using block::sync;
  using block::thread_rank;
};

/* Tiles wider than a warp have shared memory of their own, so this needs to hold nothing. */
template <unsigned MostThreads = 1024> struct block_tile_memory {};

namespace dvm_impl {

template <class Group, class Function, class... Arguments>
DVM_TOGETHER void by_first(const Group &group, Function &&function, Arguments &&...arguments) {
  if (group.thread_rank() == 0) {
    function(static_cast<Arguments &&>(arguments)...);
  }
}

template <class Group, class Function, class... Arguments>
DVM_TOGETHER auto from_first(const Group &group, Function &&function, Arguments &&...arguments) {
  auto call = [&] { return function(static_cast<Arguments &&>(arguments)...); };
  return group.shfl(group.thread_rank() == 0 ? call() : decltype(call())(), 0);
}

} // namespace dvm_impl
} // namespace cooperative_groups

#endif
