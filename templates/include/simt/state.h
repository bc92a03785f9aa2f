/* For launch.h: the scheduler's records of a thread, a warp, a block and a grid. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_STATE_H
#define DEVMINT_SIMT_STATE_H

#include "call_path.h"
#include "fiber.h"
#include "modules.h"

enum {
  DVM_SIMT_MOST_THREADS = 1024,
  DVM_SIMT_MOST_WARPS = DVM_SIMT_MOST_THREADS / 32,
  DVM_SIMT_MOST_RESIDENT_BLOCKS = 1024
};

/* What a thread that has not returned is doing, unless it meets its warp for a dvm_simt_purpose. */
enum { DVM_SIMT_AT_BARRIER = DVM_SIMT_ACTIVE_LANES + 1, DVM_SIMT_SPINS };

/* What a turn needs fills the first line of the cache. */
typedef struct __attribute__((aligned(64))) dvm_simt_thread {
  dvm_simt_site site;
  dvm_u32 x, y, z;
  dvm_u16 number;
  dvm_u8 waits_for;
  dvm_u8 is_exact; /* its mask names every lane that takes part */
  dvm_u64 result;
  int name; /* of its barrier, or of the lane that it reads */
  dvm_simt_fiber *fiber; /* its own, or the first, if it has left the plain loop */
  dvm_simt_fiber own_fiber;
  dvm_u64 mask, value, path, last_active;

  /* For cycles.h: the states in which its first turns of an epoch ended. */
  dvm_u64 states[4];
  unsigned epoch, turns;
  int has_recurred;
} dvm_simt_thread;

/* A call that some lanes were sent through while others were held elsewhere. */
typedef struct {
  dvm_simt_site site;
  dvm_u64 path, went, unsure, aside, heads; /* the last three as in flow.h */
  unsigned barriers;
} dvm_simt_guess;
enum { DVM_SIMT_GUESSES = 4 };

typedef struct {
  dvm_u64 live, waiting;
  dvm_u64 undecided; /* waiting lanes whose company depends on which others come */
  unsigned barriers,
      scouted_version; /* the block's at its last call; the flow's at its last scout */
  unsigned rounds_held; /* for which undecided lanes have waited on some that spin */
  unsigned guess_count;
} dvm_simt_warp;

/* What flow.h knows of a kernel's warp calls. The first stands for the start, the end and any
 * barrier, and the last for all that have found no room. */
enum { DVM_SIMT_NO_CALL, DVM_SIMT_OTHER_CALLS = 63 };
typedef struct {
  dvm_u64 names[DVM_SIMT_OTHER_CALLS + 1]; /* with the line at the top */
  dvm_u64 before[DVM_SIMT_OTHER_CALLS + 1]; /* a bit for each call from which a lane has come */
  unsigned count, version, quiet_scouts;
} dvm_simt_flow;

typedef struct {
  dvm_simt_thread **at;
  size_t count;
} dvm_simt_list;

/* The C++ library's record of a thread's exceptions. */
typedef struct {
  void *caught;
  unsigned thrown;
} dvm_simt_exceptions;

/* What cycles.h knows of a block in which no atomic changes memory and no thread returns. */
typedef struct {
  unsigned rounds, epoch, watched, recurred;
  dvm_u64 microseconds, epoch_start, last_round_at;
  dvm_u64 state; /* stands for all that the running thread has of its own */
  int is_watched, is_late, has_asked, is_working;
} dvm_simt_idleness;

/* How far a worker is from going on, as the others see it. */
enum { DVM_SIMT_BUSY, DVM_SIMT_STALLED, DVM_SIMT_OVERDUE, DVM_SIMT_HOLDS_CALLS, DVM_SIMT_STUCK };

/* What preempt.h knows of a worker. */
typedef struct {
  dvm_u64 turn_at_last_look; /* the launching thread's alone */
  dvm_u64 turn, state, turn_start, last_sample, patience;
} dvm_simt_watch;

/* The file of a site that is an instruction, whose address is then the place without its flags. */
#define DVM_SIMT_NO_SOURCE ""

/* Runs the threads from `x` to before `end` in a row of a block, and gives 1. Once one has
 * waited, it runs whichever threads its fiber is given instead, and gives 0. */
typedef int (*dvm_simt_row)(const void *kernel, unsigned x, unsigned end);

/* A thread of the system, which runs one block after another. */
typedef struct dvm_simt_block {
  /* That thread's variables. A fiber outlives it, so must not keep their addresses. */
  dvm_simt_state *now;
  dvm_simt_place *thread_index;
  dvm_simt_exceptions *exceptions;

  dvm_simt_fiber *running;
  dvm_simt_thread **ready; /* a ring */
  unsigned first_ready, end_ready;
  dvm_simt_list at_barrier, spinning;
  unsigned live, size, lanes, barriers, meetings, turns;
  int votes, barriers_differ;
  dvm_simt_site usual_barrier; /* where a thread may take the short way in; or a place of 0 */
  dvm_u64 random; /* zero without a seed */

  struct dvm_simt_grid *grid;
  dvm_dim3 index;
  dvm_u64 next_block, end_block; /* the run of blocks that it has claimed */
  int has_waited, has_polled, is_scouting, fibers_are_in_rows;
  int runs_singly; /* the plain loop calls for one thread at a time, and can be left anywhere */
  unsigned row_start, last_poller;

  dvm_simt_idleness idle;
  dvm_u64 seen_progress;
  unsigned live_at_last_round;
  int standing, is_frozen, is_done;

  dvm_simt_task task;
  dvm_simt_signal its_turn;
  dvm_simt_fiber home;
  unsigned fiber_count;
  dvm_u64 block_start, block_end, barrier_clocks[2]; /* addresses for ThreadSanitizer */
  void *allocation;
  dvm_simt_watch watch;
  dvm_simt_paths paths;
  size_t kernel; /* of which it knows the rest */
  int runs_in_step; /* it has made one of HIP's calls without a mask */
  dvm_simt_flow flow;
  dvm_u8 last_calls[DVM_SIMT_MOST_THREADS];
  dvm_simt_warp warps[DVM_SIMT_MOST_WARPS];
  dvm_simt_thread threads[DVM_SIMT_MOST_THREADS];
  dvm_simt_guess guesses[DVM_SIMT_MOST_WARPS][DVM_SIMT_GUESSES];
  dvm_simt_thread *lists[3][DVM_SIMT_MOST_THREADS];
} dvm_simt_block;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): what changes has its own cache line */
typedef struct dvm_simt_grid {
  dvm_simt_row row;
  const void *kernel;
  dvm_dim3 blocks, threads;
  size_t shared_bytes;
  unsigned lanes, cores, most_workers;
  int signal;
  dvm_u64 block_count, seed, patience_seconds;
  dvm_simt_program program;
  dvm_simt_task_result(DVM_SIMT_CALLED_BY_SYSTEM *work)(void *);

  __attribute__((aligned(64))) dvm_u64 claimed;
  dvm_u64 progress;
  dvm_u64 calls_in_spins; /* dvm_simt_call_bit of those that lanes which spin do not come to */
  dvm_u32 arrivals; /* at its barrier */
  int has_failed, has_warned, has_spun, quick_looks;

  int lock; /* for the rest */
  unsigned worker_count, workers_left;
  dvm_simt_signal finished;
  dvm_simt_block *workers[DVM_SIMT_MOST_RESIDENT_BLOCKS];
} dvm_simt_grid;

#define DVM_SIMT_EACH_LANE(lane, lanes) \
  for (dvm_u64 lane##_left = (lanes), lane = 0; \
      lane##_left && (lane = (dvm_u64)__builtin_ctzll(lane##_left), 1); \
      lane##_left &= lane##_left - 1)

DVM_SIMT dvm_u64 dvm_simt_low_bits(unsigned count) {
  return count < 64 ? ((dvm_u64)1 << count) - 1 : ~(dvm_u64)0;
}

DVM_SIMT unsigned dvm_simt_warp_of(const dvm_simt_block *block, unsigned thread) {
  return thread >> (block->lanes == 32 ? 5 : 6);
}

DVM_SIMT dvm_u64 dvm_simt_bit_of(const dvm_simt_block *block, unsigned thread) {
  return (dvm_u64)1 << (thread & (block->lanes - 1));
}

DVM_SIMT void dvm_simt_make_ready(dvm_simt_block *block, dvm_simt_thread *thread) {
  block->ready[block->end_ready++ % DVM_SIMT_MOST_THREADS] = thread;
}

DVM_SIMT dvm_simt_thread *dvm_simt_lanes_of(dvm_simt_block *block, unsigned warp) {
  return block->threads + (size_t)warp * block->lanes;
}

DVM_SIMT int dvm_simt_none_is_ready(const dvm_simt_block *block) {
  return block->first_ready == block->end_ready;
}

/* Mixes the bits, one to one. */
DVM_SIMT dvm_u64 dvm_simt_scramble(dvm_u64 bits) {
  for (int round = 0; round < 3; round++) {
    bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15U; /* 2^64 over the golden ratio */
  }
  return bits ^ bits >> 31;
}

DVM_SIMT unsigned dvm_simt_random_below(dvm_simt_block *block, unsigned bound) {
  block->random += 2;
  return (unsigned)((dvm_simt_scramble(block->random) >> 32) * bound >> 32);
}

/* Field by field: ThreadSanitizer would see a call of memcpy, and one load of both would have to
 * wait for the stores that have just set them. */
DVM_SIMT void dvm_simt_copy_site(dvm_simt_site *to, const volatile dvm_simt_site *from) {
  to->file = from->file;
  to->place = from->place;
}

DVM_SIMT int dvm_simt_is_in_step(const dvm_simt_site *site) {
  return (site->place & DVM_SIMT_IN_STEP) != 0;
}

/* For a rough set of calls. */
DVM_SIMT dvm_u64 dvm_simt_call_bit(const dvm_simt_site *site) {
  return (dvm_u64)1 << (site->place >> 32) % 64;
}

DVM_SIMT int dvm_simt_is_instruction(const dvm_simt_site *site) {
  return site->file && !*site->file;
}

DVM_SIMT int dvm_simt_is_same_site(const dvm_simt_site *a, const dvm_simt_site *b) {
  if (a->place != b->place) {
    return 0;
  }
  return a->file == b->file || (a->file && b->file && __builtin_strcmp(a->file, b->file) == 0);
}

#endif
