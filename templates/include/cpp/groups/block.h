/* Cooperative groups of whole blocks: the block, the cluster and the grid. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_GROUPS_BLOCK_H
#define DEVMINT_CPP_GROUPS_BLOCK_H

#include "../teams.h"

#include "../../groups.h"

/* Ends the declaration of a member that waits for the grid. */
#if DVM_TARGET_SPIRV64
#define DVM_WAITS_FOR_GRID(...) \
  __attribute__((unavailable("a barrier for the grid is unsupported on spirv64: OpenCL has no " \
                             "cooperative launch")));
#else
#define DVM_WAITS_FOR_GRID(...) {__VA_ARGS__}
#endif

namespace cooperative_groups {
namespace dvm_impl {

template <class Count> DVM_TOGETHER Count volume(dim3 extent) {
  return Count(extent.x) * Count(extent.y * extent.z);
}

template <class Count> DVM_TOGETHER Count rank_in(dim3 extent, dim3 place) {
  return Count(place.z * extent.y + place.y) * extent.x + place.x;
}

/* A call with a group as an argument also looks among the neighbours of its base classes. These
 * have none, so that our helpers never take a call that is meant for the program's. */
namespace bases {

struct block {
  struct arrival_token {};

  static DVM_TOGETHER dim3 thread_index() {
    return dim3(dvm_thread_index_x(), dvm_thread_index_y(), dvm_thread_index_z());
  }
  static DVM_TOGETHER dim3 group_index() {
    return dim3(dvm_block_index_x(), dvm_block_index_y(), dvm_block_index_z());
  }
  static DVM_TOGETHER dim3 dim_threads() {
    return dim3(dvm_block_size_x(), dvm_block_size_y(), dvm_block_size_z());
  }
  static DVM_TOGETHER dim3 group_dim() { return dim_threads(); }
  static DVM_TOGETHER unsigned num_threads() { return volume<unsigned>(dim_threads()); }
  static DVM_TOGETHER unsigned size() { return num_threads(); }
  static DVM_TOGETHER unsigned thread_rank() {
    return rank_in<unsigned>(dim_threads(), thread_index());
  }

  static DVM_TOGETHER void sync(DVM_CALLER) { dvm_barrier(); }
  static DVM_TOGETHER arrival_token barrier_arrive(DVM_CALLER) { return {}; }
  static DVM_TOGETHER void barrier_wait(arrival_token && = {} DVM_AND_CALLER) { sync(); }
};

/* The place of a thread among several blocks, from the place of its block. */
/* NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility) */
template <class Group, class Count> struct blocks {
  static DVM_TOGETHER Count num_blocks() { return volume<Count>(Group::dim_blocks()); }
  static DVM_TOGETHER Count block_rank() {
    return rank_in<Count>(Group::dim_blocks(), Group::block_index());
  }
  static DVM_TOGETHER Count num_threads() { return num_blocks() * block::size(); }
  static DVM_TOGETHER Count size() { return num_threads(); }
  static DVM_TOGETHER Count thread_rank() {
    return block_rank() * block::size() + block::thread_rank();
  }
  static DVM_TOGETHER dim3 dim_threads() { return in_threads(Group::dim_blocks(), dim3(0, 0, 0)); }
  static DVM_TOGETHER dim3 thread_index() {
    return in_threads(Group::block_index(), block::thread_index());
  }

private:
  static DVM_TOGETHER dim3 in_threads(dim3 whole, dim3 rest) {
    const dim3 each = block::dim_threads();
    return dim3(whole.x * each.x + rest.x, whole.y * each.y + rest.y, whole.z * each.z + rest.z);
  }
};

} // namespace bases
using namespace bases;

} // namespace dvm_impl

class cluster_group : public dvm_impl::blocks<cluster_group, unsigned> {
public:
  struct arrival_token {};

  static DVM_TOGETHER dim3 dim_blocks() {
    return dim3(dvm_cluster_size_x(), dvm_cluster_size_y(), dvm_cluster_size_z());
  }
  static DVM_TOGETHER dim3 block_index() {
    const dim3 place = dvm_impl::block::group_index();
    const dim3 each = dim_blocks();
    return dim3(place.x % each.x, place.y % each.y, place.z % each.z);
  }
  template <class T> static DVM_TOGETHER T *map_shared_rank(T *shared, int rank) {
    return static_cast<T *>(dvm_cluster_address(shared, unsigned(rank)));
  }

  static DVM_TOGETHER unsigned query_shared_rank(const void *shared) {
    return dvm_cluster_owner(shared);
  }

  static DVM_TOGETHER arrival_token barrier_arrive(DVM_CALLER) {
    dvm_cluster_arrive();
    return {};
  }
  static DVM_TOGETHER void barrier_wait(arrival_token && = {} DVM_AND_CALLER) {
    dvm_cluster_wait();
  }
  static DVM_TOGETHER void sync(DVM_CALLER) { barrier_wait(barrier_arrive()); }
};

class grid_group : public dvm_impl::blocks<grid_group, unsigned long long> {
public:
  using arrival_token = unsigned;

  static DVM_TOGETHER dim3 dim_blocks() {
    return dim3(dvm_grid_size_x(), dvm_grid_size_y(), dvm_grid_size_z());
  }
  static DVM_TOGETHER dim3 group_dim() { return dim_blocks(); }
  static DVM_TOGETHER dim3 block_index() { return dvm_impl::block::group_index(); }

  static DVM_TOGETHER dim3 dim_clusters() { return in_clusters(dim_blocks()); }
  static DVM_TOGETHER dim3 cluster_index() { return in_clusters(block_index()); }
  static DVM_TOGETHER unsigned long long num_clusters() {
    return dvm_impl::volume<unsigned long long>(dim_clusters());
  }
  static DVM_TOGETHER unsigned long long cluster_rank() {
    return dvm_impl::rank_in<unsigned long long>(dim_clusters(), cluster_index());
  }

  static DVM_TOGETHER bool is_valid() { return dvm_grid_can_meet() != 0; }
  // clang-format off
  static DVM_TOGETHER arrival_token barrier_arrive(DVM_CALLER) DVM_WAITS_FOR_GRID(return dvm_grid_arrive();)
  static DVM_TOGETHER void barrier_wait(arrival_token token DVM_AND_CALLER) DVM_WAITS_FOR_GRID(dvm_grid_wait(token);)
  static DVM_TOGETHER void sync(DVM_CALLER) DVM_WAITS_FOR_GRID(dvm_grid_wait(dvm_grid_arrive());)
    // clang-format on

    private : static DVM_TOGETHER dim3 in_clusters(dim3 whole) {
    const dim3 each = cluster_group::dim_blocks();
    return dim3(whole.x / each.x, whole.y / each.y, whole.z / each.z);
  }
};

} // namespace cooperative_groups

#endif
