/* Cooperative groups within a block. */
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "rows.h"

namespace cg = cooperative_groups;

struct Triple {
  unsigned a, b, c;
};

/* Neither commutes nor associates, so a result shows the order in which values were combined. */
struct Ordered {
  __device__ unsigned operator()(unsigned a, unsigned b) const { return a * 3 + b * 5 + (a >> 9); }
};

static __device__ unsigned own_value() {
  return scrambled(own_thread());
}

static __device__ float own_float() {
  return float(own_value() % 100003) * float(1U << own_value() % 11);
}

template <class Group> __device__ void put_place(Rows &rows, const Group &group) {
  rows.put(group.thread_rank(), group.size(), group.num_threads(), cg::thread_rank(group),
      cg::group_size(group));
  rows.put(group.meta_group_rank(), group.meta_group_size());
}

template <class Group> __device__ void put_sums(Rows &rows, const Group &group) {
  const unsigned value = own_value();
  const int with_sign = int(value) - (1 << 24);
  rows.put(cg::reduce(group, with_sign, cg::plus<int>()),
      cg::reduce(group, with_sign, cg::less<int>()),
      cg::reduce(group, value, cg::greater<unsigned>()),
      cg::reduce(group, value | 0x5555, cg::bit_and<unsigned>()),
      cg::reduce(group, with_sign & 0x101, cg::bit_or<int>()),
      cg::reduce(group, 1ULL * value << 20, cg::bit_xor<unsigned long long>()));
  rows.put(cg::reduce(group, own_float(), cg::plus<float>()));
  rows.put(cg::inclusive_scan(group, own_float()), cg::exclusive_scan(group, value));
}

template <class Group> __device__ void put_exchanges(Rows &rows, const Group &group) {
  const unsigned value = own_value();
  const Triple triple = {value, value + 1, ~value};
  rows.put(group.shfl(triple, value % group.size()), group.shfl(char(value), 0),
      group.shfl_up(double(value), 3), group.shfl_down(value, 1));
  int is_same = 0;
  const unsigned all = group.match_all(value % 64 == 0, is_same);
  rows.put(group.any(value % 8 == 0), group.all(value % 8 != 0), group.ballot(value % 2));
  rows.put(group.match_any(value % 3), all, is_same);
  rows.put(cg::reduce(group, value, Ordered()));
  rows.put(
      cg::inclusive_scan(group, value, Ordered()), cg::exclusive_scan(group, value, Ordered()));
  rows.put(cg::invoke_one_broadcast(group, [](unsigned x) { return x + 1; }, 41U));
}

/* Through the type that can be any group. */
static __device__ unsigned sum_by_halves(const cg::thread_group &group, unsigned *room) {
  const unsigned rank = unsigned(group.thread_rank());
  unsigned value = own_value();
  for (unsigned half = unsigned(group.size()) / 2; half != 0; half /= 2) {
    room[rank] = value;
    group.sync();
    value += rank < half ? room[rank + half] : 0;
    cg::sync(group);
  }
  return value;
}

KERNEL void blocks(unsigned *words) {
  __shared__ unsigned room[256];
  Rows rows(words);
  const cg::thread_block block = cg::this_thread_block();
  rows.put(block.thread_rank(), block.size(), block.thread_index(), block.group_index(),
      block.group_dim(), block.dim_threads());
  rows.put(sum_by_halves(block, room));
  room[block.thread_rank()] = own_value();
  block.barrier_wait(block.barrier_arrive());
  rows.put(room[block.size() - 1 - block.thread_rank()]);
  block.sync();
  const cg::thread_group some = cg::tiled_partition(block, 16);
  rows.put(some.size(), some.thread_rank(), cg::tiled_partition(some, 4).thread_rank());
  rows.put(sum_by_halves(some, room + (block.thread_rank() & ~15U)));
  const cg::thread_block_tile<8> eight = cg::tiled_partition<8>(block);
  rows.put(sum_by_halves(eight, room + size_t(eight.meta_group_rank()) * 8));
  rows.put(cg::this_thread().size(), cg::this_thread().thread_rank());
}

template <unsigned Size, class Parent> __device__ void put_tile(Rows &rows, const Parent &parent) {
  const cg::thread_block_tile<Size, Parent> tile = cg::tiled_partition<Size>(parent);
  put_place(rows, tile);
  put_exchanges(rows, tile);
  put_sums(rows, tile);
  rows.put(tile.shfl_xor(own_float(), Size / 2));
}

#define TILES(size, parent) \
  KERNEL void tiles_of_##size(unsigned *words) { \
    Rows rows(words); \
    put_tile<size>(rows, parent); \
  }
TILES(32, cg::this_thread_block())
TILES(16, cg::this_thread_block())
TILES(4, cg::tiled_partition<32>(cg::this_thread_block()))
TILES(1, cg::this_thread_block())

template <class Tile> __device__ void put_wide(Rows &rows, const Tile &tile) {
  put_place(rows, tile);
  put_sums(rows, tile);
  rows.put(tile.shfl(double(own_value()), 37), tile.any(own_thread() == 70),
      tile.all(own_thread() != 200));
}

/* A kernel each. Intel's compiler for CPUs reads freed memory if one has all of their barriers. */
KERNEL void tiles_of_128(unsigned *words) {
  __shared__ cg::block_tile_memory<256> scratch;
  Rows rows(words);
  const auto half = cg::tiled_partition<128>(cg::this_thread_block(scratch));
  put_wide(rows, half);
  put_place(rows, cg::tiled_partition<8>(half));
}

KERNEL void tiles_of_64(unsigned *words) {
  __shared__ cg::block_tile_memory<256> scratch;
  Rows rows(words);
  put_wide(rows, cg::tiled_partition<64>(cg::tiled_partition<128>(cg::this_thread_block(scratch))));
}

KERNEL void tiles_of_256(unsigned *words) {
  __shared__ cg::block_tile_memory<256> scratch;
  Rows rows(words);
  put_wide(rows, cg::tiled_partition<256>(cg::this_thread_block(scratch)));
}

template <class Group> __device__ void put_coalesced(Rows &rows, const Group &group) {
  put_place(rows, group);
  put_exchanges(rows, group);
  put_sums(rows, group);
}

KERNEL void partitions(unsigned *words) {
  Rows rows(words);
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const cg::coalesced_group labeled = cg::labeled_partition(warp, int(own_value() % 3));
  put_coalesced(rows, labeled);
  put_coalesced(rows, cg::binary_partition(warp, own_value() % 4 == 0));
  put_coalesced(rows, cg::binary_partition(warp, true));
  put_coalesced(rows, cg::tiled_partition(labeled, 4));
}

KERNEL void coalesced(unsigned *words) {
  Rows rows(words);
  if (own_thread() == 0 || own_value() % 3 != 0) {
    put_coalesced(rows, cg::coalesced_threads());
  }
}

#ifndef KERNELS_ONLY
int main() {
  REPORT(blocks, 128);
  REPORT(tiles_of_32, 64);
  REPORT(tiles_of_16, 64);
  REPORT(tiles_of_4, 64);
  REPORT(tiles_of_1, 64);
  REPORT(tiles_of_128, 256);
  REPORT(tiles_of_64, 256);
  REPORT(tiles_of_256, 256);
  REPORT(partitions, 64);
  REPORT(coalesced, 64);
}
#endif
