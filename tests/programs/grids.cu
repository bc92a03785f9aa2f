/* Groups of several blocks, and what needs NVIDIA's hardware or libcu++ to run. */
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "rows.h"

namespace cg = cooperative_groups;

enum { BLOCKS = 24, THREADS = 8 * 4 * 4, ALL = BLOCKS * THREADS };

static __device__ unsigned passed[2][ALL];

template <class Group> __device__ void put_place(Rows &rows, const Group &group) {
  rows.put(group.thread_rank(), group.num_threads(), group.block_rank(), group.num_blocks(),
      group.dim_blocks(), group.block_index(), group.dim_threads(), group.thread_index());
}

KERNEL void places(unsigned *words) {
  Rows rows(words);
  put_place(rows, cg::this_grid());
  rows.put(cg::this_grid().is_valid(),
      cg::tiled_partition<16>(cg::this_thread_block()).shfl_up(own_thread(), 2));
}

/* Each round reads what a distant block wrote in the one before. */
KERNEL void rounds(unsigned *words) {
  Rows rows(words);
  const cg::grid_group grid = cg::this_grid();
#ifdef __NVCC__
  const cg::grid_group &any = grid; /* as a thread_group, CUDA 13.0's grid does not wait */
#else
  const cg::thread_group any = grid;
#endif
  unsigned value = scrambled(unsigned(grid.thread_rank()));
  for (int round = 0; round < 300; round++) {
    passed[round % 2][grid.thread_rank()] = value;
    if (round % 3 == 0) {
      grid.sync();
    } else if (round % 3 == 1) {
      cg::sync(any);
    } else {
      grid.barrier_wait(grid.barrier_arrive());
    }
    value = value * 3 + passed[round % 2][(grid.thread_rank() * 7 + 1000) % grid.size()];
  }
  value += __nv_associate_access_property(passed, 0) != passed;
  rows.put(value, grid.is_valid(), any.size(), any.thread_rank());
}

/* The tiles meet different numbers of times, which a barrier for the block could not serve. */
KERNEL void tiles_apart(unsigned *words) {
  __shared__ cg::block_tile_memory<THREADS> scratch;
  const auto tile = cg::tiled_partition<64>(cg::this_thread_block(scratch));
  unsigned value = scrambled(own_thread());
  for (unsigned round = 0; round < 50 + 100 * tile.meta_group_rank(); round++) {
    value += cg::reduce(tile, value >> 3, cg::plus<unsigned>());
  }
  Rows(words).put(value);
}

KERNEL void clusters(unsigned *words) {
  __shared__ unsigned own[THREADS];
  Rows rows(words);
  const cg::cluster_group cluster = cg::this_cluster();
  const cg::grid_group grid = cg::this_grid();
  put_place(rows, cluster);
  rows.put(grid.cluster_rank(), grid.num_clusters(), grid.cluster_index(), grid.dim_clusters());
  own[own_thread()] = scrambled(unsigned(grid.thread_rank()));
  cluster.sync();
  const int next = int((cluster.block_rank() + 1) % cluster.num_blocks());
  rows.put(cluster.map_shared_rank(own, next)[own_thread()]);
  cluster.barrier_wait(cluster.barrier_arrive());

  cudaGridDependencySynchronize();
  const void *theirs = __cluster_map_shared_rank(own, unsigned(next));
  rows.put(__clusterDim(), __clusterIdx(), __clusterGridDimInClusters(),
      __clusterRelativeBlockIdx(), __clusterRelativeBlockRank(), __clusterSizeInBlocks(),
      __clusterDimIsSpecified());
  rows.put(__isCtaShared(own), __isClusterShared(theirs), __isClusterShared(words),
      __cluster_query_shared_rank(theirs), cluster.query_shared_rank(own));
  __threadfence_cluster();
  __cluster_barrier_arrive_relaxed();
  __cluster_barrier_wait();
  cudaTriggerProgrammaticLaunchCompletion();
}

#ifndef KERNELS_ONLY
static void report_launch(const char *name, void (*kernel)(unsigned *), cudaLaunchAttribute with) {
  report(name, ALL, [&](unsigned *words) {
    const cudaLaunchConfig_t launch = {dim3(BLOCKS), dim3(8, 4, 4), 0, nullptr, &with, 1};
    void *arguments[] = {static_cast<void *>(&words)};
    check(cudaLaunchKernelExC(&launch, reinterpret_cast<const void *>(kernel), arguments));
  });
}

int main() {
  cudaLaunchAttribute with = {};
  with.id = cudaLaunchAttributeCooperative;
  report_launch("places", places, with);
  report_launch("tiles_apart", tiles_apart, with);
  with.val.cooperative = 1;
  report_launch("rounds", rounds, with);
  report_launch("rounds_again", rounds, with);
  with.id = cudaLaunchAttributeClusterDimension;
  with.val.clusterDim = {4, 1, 1};
  report_launch("clusters", clusters, with);
}
#endif
