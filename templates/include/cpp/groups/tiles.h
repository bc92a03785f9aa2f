/* Cooperative groups whose size is a constant: tiles of a block. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_TILES_H
#define DEVMINT_CPP_GROUPS_TILES_H

#include "coalesced.h"

namespace cooperative_groups {
namespace dvm_impl {

constexpr unsigned most_threads = 1024;

/* Shared memory for values that need no constructor to have run. Each `Owner` has its own. */
template <class T, unsigned Count, unsigned Owner = 0> DVM_TOGETHER T *slots() {
  struct room {
    alignas(T) unsigned char bytes[Count * sizeof(T)];
  };
  static __shared__ room shared;
  return reinterpret_cast<T *>(shared.bytes);
}

/* A counter for each tile of 64 threads or more, laid out as a binary heap. */
constexpr unsigned counters = most_threads / 32;
struct counter {
  dvm_u32 arrivals;
};

namespace bases {

template <unsigned Size> struct tile_size {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= most_threads,
      "the size of a tile is a power of two, up to 1024");
  static constexpr DVM_TOGETHER unsigned num_threads() { return Size; }
  static constexpr DVM_TOGETHER unsigned size() { return Size; }
  static DVM_TOGETHER unsigned thread_rank() { return block::thread_rank() % Size; }
};

template <unsigned Size, class Mask = unsigned>
class narrow_tile : public in_warp<narrow_tile<Size, Mask>, Mask>, public tile_size<Size> {
public:
  DVM_TOGETHER explicit narrow_tile(unsigned rank = 0, unsigned tiles = 1)
      : in_warp<narrow_tile, Mask>(run_of(Size), rank, tiles) {}
  using tile_size<Size>::num_threads;
  using tile_size<Size>::size;
  using tile_size<Size>::thread_rank;

  template <class T> static DVM_TOGETHER T shfl(T value, int rank DVM_AND_CALLER) {
    return by_words(
        value, [=](dvm_u32 word) { return dvm_shuffle_u32(run_of(Size), word, rank, Size); });
  }
  template <class T> static DVM_TOGETHER T shfl_up(T value, unsigned delta DVM_AND_CALLER) {
    return by_words(
        value, [=](dvm_u32 word) { return dvm_shuffle_up_u32(run_of(Size), word, delta, Size); });
  }
  template <class T> static DVM_TOGETHER T shfl_down(T value, unsigned delta DVM_AND_CALLER) {
    return by_words(
        value, [=](dvm_u32 word) { return dvm_shuffle_down_u32(run_of(Size), word, delta, Size); });
  }
  template <class T> static DVM_TOGETHER T shfl_xor(T value, unsigned bits DVM_AND_CALLER) {
    return by_words(value,
        [=](dvm_u32 word) { return dvm_shuffle_xor_u32(run_of(Size), word, int(bits), Size); });
  }

  /* Not the stored mask, so that it is a constant even in a function that is not inlined. */
  static DVM_TOGETHER dvm_lanemask_t dvm_impl_lanes() { return run_of(Size); }
  static DVM_TOGETHER dvm_lanemask_t dvm_impl_ranks(dvm_lanemask_t some) {
    return some >> (lane() & (0 - Size));
  }
};

template <unsigned Size> struct wide_base {};
#ifndef DVM_CUDA_API
template <> struct wide_base<64> : thread_group {
  DVM_TOGETHER wide_base()
      : thread_group(
            dvm_impl_lanes_in_warp() == 64 ? kind::lanes : kind::two_warps, DVM_FULL_MASK) {}
};
#endif

/* More than 32 threads. Each run of 32 is a team, and teams meet in shared memory. */
template <unsigned Size> class wide_tile : public wide_base<Size>, public tile_size<Size> {
  using whole_warp = narrow_tile<64, unsigned long long>;

public:
  DVM_TOGETHER wide_tile(unsigned rank, unsigned tiles) : rank_(rank), tiles_(tiles) {}
  using tile_size<Size>::num_threads;
  using tile_size<Size>::size;
  using tile_size<Size>::thread_rank;
  DVM_TOGETHER unsigned meta_group_rank() const { return rank_; }
  DVM_TOGETHER unsigned meta_group_size() const { return tiles_; }

  static DVM_TOGETHER bool dvm_impl_is_in_warp() {
    return Size == 64 && dvm_impl_lanes_in_warp() == 64;
  }

  static DVM_TOGETHER void sync(DVM_CALLER) {
    if (dvm_impl_is_in_warp()) {
      dvm_warp_barrier(DVM_FULL_MASK);
    } else if (waits_as_block()) {
      dvm_barrier();
    } else {
      dvm_warps_barrier(arrivals(), warps());
    }
  }

  /* Each team gives the value of its last thread. A thread gets that of the team whose number is
   * its own rank, modulo the number of teams. */
  template <class T> static DVM_TOGETHER T dvm_impl_from_teams(T value) {
    T *teams = slots<T, 2 * most_threads / 32, Size>() + block::thread_rank() / Size * (Size / 16);
    if (dvm_impl_is_in_warp() || waits_as_block()) {
      sync();
    } else {
      teams += dvm_warps_turn(arrivals(), warps()) * (Size / 32);
    }
    if (thread_rank() % 32 == 31) {
      teams[thread_rank() / 32] = value;
    }
    sync();
    return teams[thread_rank() % (Size / 32)];
  }

  static DVM_TOGETHER int any(int vote DVM_AND_CALLER) {
    const narrow_tile<32> team;
    return dvm_impl_is_in_warp() ? whole_warp().any(vote)
                                 : team.any(dvm_impl_from_teams(team.any(vote)));
  }
  static DVM_TOGETHER int all(int vote DVM_AND_CALLER) { return !any(!vote); }

  template <class T> static DVM_TOGETHER T shfl(T value, unsigned rank DVM_AND_CALLER) {
    if (dvm_impl_is_in_warp()) {
      return whole_warp::shfl(value, int(rank));
    }
    return by_words(value, [=](dvm_u32 word) {
      dvm_u32 *const tile = slots<dvm_u32, most_threads>() + (block::thread_rank() & (0 - Size));
#if DVM_TARGET_NVPTX
      /* LLVM would store from a double's own register, and ptxas 13.0 then converts its value. */
      DVM_PURE
      __asm__("" : "+r"(word));
#endif
      tile[thread_rank()] = word;
      sync();
      word = tile[rank % Size];
      sync();
      return word;
    });
  }
  template <class T> static DVM_TOGETHER T shfl_up(T value, unsigned delta DVM_AND_CALLER) {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class T> static DVM_TOGETHER T shfl_down(T value, unsigned delta DVM_AND_CALLER) {
    return shfl(value, thread_rank() + (delta < Size - thread_rank() ? delta : 0));
  }
  template <class T> static DVM_TOGETHER T shfl_xor(T value, unsigned bits DVM_AND_CALLER) {
    return shfl(value, thread_rank() ^ bits);
  }

  /* HIP has the rest for tiles of 64. */
  static DVM_TOGETHER unsigned long long ballot(int vote DVM_AND_CALLER) {
    static_assert(Size == 64, "a ballot has no room for more than 64 threads");
    if (dvm_impl_is_in_warp()) {
      return whole_warp().ballot(vote);
    }
    const narrow_tile<32> team;
    const unsigned half = dvm_impl_from_teams(team.ballot(vote));
    return dvm_join_u32(team.shfl(half, 1), team.shfl(half, 0));
  }
  template <class T> static DVM_TOGETHER unsigned long long match_any(T value DVM_AND_CALLER) {
    static_assert(Size == 64, "a mask has no room for more than 64 threads");
    if (dvm_impl_is_in_warp()) {
      return whole_warp().match_any(value);
    }
    unsigned long long same = 0;
    for (unsigned rank = 0; rank < Size; rank++) {
      same |= static_cast<unsigned long long>(shfl(value, rank) == value) << rank;
    }
    return same;
  }
  template <class T>
  static DVM_TOGETHER unsigned long long match_all(T value, int &is_same DVM_AND_CALLER) {
    is_same = match_any(value) == DVM_FULL_MASK;
    return is_same ? DVM_FULL_MASK : 0;
  }

private:
  /* A sub-group cannot wait for another, so on spirv64 the counters go unused. */
  static DVM_TOGETHER bool waits_as_block() { return DVM_TARGET_SPIRV64 || Size >= block::size(); }
  static DVM_TOGETHER unsigned warps() { return Size / dvm_impl_lanes_in_warp(); }
  static DVM_TOGETHER dvm_u32 *arrivals() {
    return &slots<counter, counters>()[(most_threads + block::thread_rank()) / Size].arrivals;
  }

  unsigned rank_, tiles_;
};

} // namespace bases

DVM_TOGETHER void sync_two_warps() {
#ifndef DVM_CUDA_API /* whose kernels need not pay for the counters */
  wide_tile<64>::sync();
#endif
}

template <unsigned Size, bool IsWide = (Size > 32)> struct tile_of {
  using type = narrow_tile<Size>;
  template <class Parent> static DVM_TOGETHER void prepare(const Parent &) {}
};

template <unsigned Size> struct tile_of<Size, true> {
  using type = wide_tile<Size>;
  template <unsigned Larger> static DVM_TOGETHER void prepare(const wide_tile<Larger> &) {}
  static DVM_TOGETHER void prepare(const thread_block &) {
    if (type::dvm_impl_is_in_warp() || DVM_TARGET_SPIRV64) {
      return;
    }
    dvm_barrier(); /* earlier tiles may be using the counters */
    if (block::thread_rank() < counters) {
      slots<counter, counters>()[block::thread_rank()].arrivals = 0;
    }
    dvm_barrier();
  }
};

template <unsigned Size> constexpr DVM_TOGETHER unsigned most_in(const tile_size<Size> *) {
  return Size;
}

constexpr DVM_TOGETHER unsigned most_in(const thread_block *) {
  return most_threads;
}

} // namespace dvm_impl

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size> : public dvm_impl::tile_of<Size>::type {
public:
  DVM_TOGETHER thread_block_tile(unsigned rank, unsigned tiles)
      : dvm_impl::tile_of<Size>::type(rank, tiles) {}
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size> {
public:
  DVM_TOGETHER explicit thread_block_tile(const Parent &parent)
      : thread_block_tile<Size>(parent.thread_rank() / Size, (parent.size() + Size - 1) / Size) {}
};

namespace dvm_impl {

template <unsigned Size, class Parent>
DVM_TOGETHER thread_block_tile<Size, Parent> cut_in_tiles(const Parent &parent) {
  static_assert(Size <= dvm_impl::most_in(static_cast<const Parent *>(nullptr)),
      "a tile cannot be larger than its parent");
  tile_of<Size>::prepare(parent);
  return thread_block_tile<Size, Parent>(parent);
}

DVM_TOGETHER thread_block_tile<1> alone() {
  return {block::thread_rank(), block::size()};
}

} // namespace dvm_impl
} // namespace cooperative_groups

#include "../../wrappers/groups.h"

/* HIP's name for a tile whose size is no constant, and CUDA 11's for the wide tiles. */
namespace cooperative_groups {
using tiled_group = thread_group;
namespace experimental {
template <unsigned ValueBytes = 8, unsigned MostThreads = 1024>
using block_tile_memory = cooperative_groups::block_tile_memory<MostThreads>;
using namespace cooperative_groups::dvm_compat;
} // namespace experimental
} // namespace cooperative_groups

#endif
