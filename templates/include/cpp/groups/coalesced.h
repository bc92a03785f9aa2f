/* Cooperative groups of any lanes of one warp. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_COALESCED_H
#define DEVMINT_CPP_GROUPS_COALESCED_H

#include "any.h"

namespace cooperative_groups {
namespace dvm_impl {

/* A CUDA program expects no more than 32 threads in such a group, however wide the warp is. */
#ifdef DVM_CUDA_API
using coalesced_mask = unsigned;
#else
using coalesced_mask = unsigned long long;
#endif

/* A value of any type, with each of its words replaced by what `move` makes of it. */
template <class T, class Move> DVM_TOGETHER T by_words(T value, Move move) {
  dvm_u32 words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
  for (dvm_u32 &word : words) {
    word = move(word);
  }
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

template <class T> DVM_TOGETHER dvm_lanemask_t alike(dvm_lanemask_t lanes, T value) {
  static_assert(sizeof(T) <= 8, "a label or a value to match has at most 8 bytes");
  dvm_u64 bits = 0;
  __builtin_memcpy(&bits, static_cast<const void *>(&value), sizeof(T));
  return lanes &
      (sizeof(T) <= 4 ? dvm_match_any_u32(lanes, dvm_u32(bits | bits >> 32))
                      : dvm_match_any_u64(lanes, bits));
}

/* As in CUDA, a group hides the members of thread_group with quicker ones. */
/* NOLINTBEGIN(bugprone-derived-method-shadowing-base-method, bugprone-crtp-*) */

namespace bases {

/* What groups within a warp have in common. `Group` numbers their lanes, and shuffles. */
template <class Group, class Mask> class in_warp : public thread_group {
public:
  DVM_TOGETHER in_warp(dvm_lanemask_t lanes, unsigned rank, unsigned groups)
      : thread_group(kind::lanes, lanes), rank_(rank), groups_(groups) {}

  DVM_TOGETHER unsigned meta_group_rank() const { return rank_; }
  DVM_TOGETHER unsigned meta_group_size() const { return groups_; }
  DVM_TOGETHER void sync(DVM_CALLER) const { dvm_warp_barrier(lanes()); }
  DVM_TOGETHER int any(int vote DVM_AND_CALLER) const { return dvm_vote_any(lanes(), vote); }
  DVM_TOGETHER int all(int vote DVM_AND_CALLER) const { return dvm_vote_all(lanes(), vote); }
  DVM_TOGETHER Mask ballot(int vote DVM_AND_CALLER) const {
    return ranks(dvm_ballot(lanes(), vote) & lanes());
  }
  template <class T> DVM_TOGETHER Mask match_any(T value DVM_AND_CALLER) const {
    return ranks(alike(lanes(), value));
  }
  template <class T> DVM_TOGETHER Mask match_all(T value, int &is_same DVM_AND_CALLER) const {
    is_same = alike(lanes(), value) == lanes();
    return is_same ? ranks(lanes()) : 0;
  }

private:
  DVM_TOGETHER const Group &self() const { return static_cast<const Group &>(*this); }
  DVM_TOGETHER dvm_lanemask_t lanes() const { return self().dvm_impl_lanes(); }
  DVM_TOGETHER Mask ranks(dvm_lanemask_t some) const { return Mask(self().dvm_impl_ranks(some)); }

  unsigned rank_, groups_;
};

} // namespace bases
} // namespace dvm_impl

class coalesced_group : public dvm_impl::in_warp<coalesced_group, dvm_impl::coalesced_mask> {
public:
  DVM_TOGETHER coalesced_group(dvm_lanemask_t lanes, unsigned rank, unsigned groups)
      : in_warp(lanes, rank, groups) {}

  DVM_TOGETHER unsigned num_threads() const { return dvm_impl::count(dvm_impl_lanes()); }
  DVM_TOGETHER unsigned size() const { return num_threads(); }
  DVM_TOGETHER unsigned thread_rank() const {
    return dvm_impl::count_below(dvm_impl_lanes(), dvm_impl::lane());
  }

  template <class T> DVM_TOGETHER T shfl(T value, unsigned rank DVM_AND_CALLER) const {
    const dvm_lanemask_t lanes = dvm_impl_lanes();
    const int source = lane_of(rank);
    return dvm_impl::by_words(value, [=](dvm_u32 word) {
      return dvm_shuffle_u32(lanes, word, source, int(dvm_impl_lanes_in_warp()));
    });
  }
  template <class T> DVM_TOGETHER T shfl_up(T value, unsigned delta DVM_AND_CALLER) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class T> DVM_TOGETHER T shfl_down(T value, unsigned delta DVM_AND_CALLER) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  /* A mask of lanes as a mask of ranks. */
  DVM_TOGETHER dvm_lanemask_t dvm_impl_ranks(dvm_lanemask_t some) const {
    const dvm_lanemask_t lanes = dvm_impl_lanes();
    if ((lanes & (lanes + 1)) == 0) {
      return some;
    }
    dvm_lanemask_t ranks = 0;
    for (; some != 0; some &= some - 1) {
      ranks |= dvm_lanemask_t(1) << dvm_impl::count_below(lanes, dvm_lowest_bit_u64(some));
    }
    return ranks;
  }

private:
  DVM_TOGETHER int lane_of(unsigned rank) const {
    const dvm_lanemask_t lanes = dvm_impl_lanes();
    if (rank == 0) {
      return int(dvm_lowest_bit_u64(lanes));
    }
    if ((lanes & (lanes + 1)) == 0) {
      return int(rank);
    }
    unsigned lane = 0;
    for (unsigned step = DVM_TARGET_NVPTX ? 16 : 32; step != 0; step /= 2) {
      lane += dvm_impl::count_below(lanes, lane + step) <= rank ? step : 0;
    }
    return int(lane);
  }
};

/* NOLINTEND(bugprone-derived-method-shadowing-base-method, bugprone-crtp-*) */

namespace dvm_impl {

DVM_TOGETHER coalesced_group active() {
  return {dvm_active_lanes() & run_of(8 * sizeof(coalesced_mask)), 0, 1};
}

/* The groups are numbered in the order of their first lanes. */
template <class Group, class Label>
DVM_TOGETHER coalesced_group cut_by_label(const Group &parent, Label label) {
  const dvm_lanemask_t lanes = dvm_impl::alike(parent.dvm_impl_lanes(), label);
  const unsigned first = dvm_lowest_bit_u64(lanes);
  const dvm_lanemask_t firsts =
      dvm_ballot(parent.dvm_impl_lanes(), lane() == first) & parent.dvm_impl_lanes();
  return {lanes, count_below(firsts, first), count(firsts)};
}

template <class Group> DVM_TOGETHER coalesced_group cut_in_two(const Group &parent, bool side) {
  const dvm_lanemask_t lanes = parent.dvm_impl_lanes();
  const dvm_lanemask_t yes = dvm_ballot(lanes, side);
  const dvm_lanemask_t own = lanes & (side ? yes : ~yes);
  return own == lanes ? coalesced_group(own, 0, 1) : coalesced_group(own, side, 2);
}

DVM_TOGETHER coalesced_group cut_lanes(const coalesced_group &parent, unsigned size) {
  const unsigned tile = parent.thread_rank() / size;
  return {dvm_impl::alike(parent.dvm_impl_lanes(), tile), tile, (parent.size() + size - 1) / size};
}

DVM_TOGETHER thread_group cut_any(const thread_group &parent, unsigned size) {
  if (parent.dvm_impl_is_in_warp()) {
    return cut_lanes(coalesced_group(parent.dvm_impl_lanes(), 0, 1), size);
  }
#ifdef DEVMINT_HAS_dvm_trap
  if (size == 0 || (size & (size - 1)) != 0 || (size > 32 && size > dvm_impl_lanes_in_warp())) {
    dvm_trap();
  }
#endif
  /* The block's last warp may be short. */
  const unsigned present = block::size() - (block::thread_rank() - lane());
  const dvm_lanemask_t exist = present < 64 ? (dvm_lanemask_t(1) << present) - 1 : DVM_FULL_MASK;
  return thread_group(kind::lanes, run_of(size) & exist);
}

} // namespace dvm_impl
} // namespace cooperative_groups

#endif
