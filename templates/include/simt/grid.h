/* For launch.h: the blocks of a grid, spread over a worker for each core.
 *
 * If every running block spins, what they wait for may be a block that has not started, and so more
 * workers start. With a seed, the workers run one at a time. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_GRID_H
#define DEVMINT_SIMT_GRID_H

#include "order.h"
#include "preempt.h"
#include "shared.h"

/* A little more than an H100 runs of its largest blocks. gcc's ThreadSanitizer has 8,128 threads.
 */
#define DVM_SIMT_MOST_RESIDENT_THREADS (DVM_SIMT_TSAN ? 7168U : 147456U)

/* ---- Workers keep their stacks from one launch to the next */

#if DVM_SIMT_ASAN
#define DVM_SIMT_SPARES dvm_simt_spares_under_asan
#elif DVM_SIMT_TSAN
#define DVM_SIMT_SPARES dvm_simt_spares_under_tsan
#else
#define DVM_SIMT_SPARES dvm_simt_spares
#endif
DVM_SIMT_ONE dvm_simt_block *DVM_SIMT_SPARES[DVM_SIMT_MOST_RESIDENT_BLOCKS] = {0};

DVM_SIMT dvm_simt_block *dvm_simt_swap_spare(unsigned number, dvm_simt_block *block) {
  DVM_SIMT_RELEASE(&DVM_SIMT_SPARES[number]);
  dvm_simt_block *spare = __atomic_exchange_n(&DVM_SIMT_SPARES[number], block, __ATOMIC_ACQ_REL);
  if (spare) {
    DVM_SIMT_ACQUIRE(&DVM_SIMT_SPARES[number]);
  }
  return spare;
}

DVM_SIMT void dvm_simt_free_worker(dvm_simt_block *block) {
  if (block) {
    for (unsigned i = 0; i < block->fiber_count; i++) {
      dvm_simt_close_fiber(&block->threads[i].own_fiber);
    }
    dvm_simt_close_signal(&block->its_turn);
    free(block->allocation);
  }
}

/* Also because the fibers would outlive their code, if this is a library that is unloaded. */
static __attribute__((destructor)) DVM_SIMT_UNWATCHED void dvm_simt_free_spares(void) {
  for (unsigned number = 0; number < DVM_SIMT_MOST_RESIDENT_BLOCKS; number++) {
    dvm_simt_free_worker(dvm_simt_swap_spare(number, NULL));
  }
}

DVM_SIMT dvm_simt_block *dvm_simt_take_worker(unsigned number) {
  dvm_simt_block *block = dvm_simt_swap_spare(number, NULL);
  if (block) {
    return block;
  }
  const size_t alignment = __alignof__(dvm_simt_block);
  char *allocation = (char *)calloc(1, sizeof *block + alignment);
  if (allocation) {
    void *aligned = allocation + (0 - (size_t)allocation) % alignment;
    block = (dvm_simt_block *)aligned;
    block->allocation = allocation;
    block->ready = block->lists[0];
    block->at_barrier.at = block->lists[1];
    block->spinning.at = block->lists[2];
    dvm_simt_open_signal(&block->its_turn);
  }
  return block;
}

/* ---- A worker's life */

DVM_SIMT int dvm_simt_claim(dvm_simt_block *block, dvm_u64 count) {
  dvm_simt_grid *grid = block->grid;
  const dvm_u64 first = __atomic_fetch_add(&grid->claimed, count, __ATOMIC_RELAXED);
  block->next_block = first < grid->block_count ? first : grid->block_count;
  block->end_block = first + count < grid->block_count ? first + count : grid->block_count;
  return block->next_block < block->end_block;
}

/* Claims grow while blocks neither wait nor poll, and shrink towards the end of the grid. */
DVM_SIMT dvm_u64 dvm_simt_next_claim(const dvm_simt_block *block, dvm_u64 last) {
  const dvm_u64 share = (block->grid->block_count - block->end_block) / block->grid->cores / 4;
  if (block->has_waited || block->has_polled || share < 2) {
    return 1;
  }
  const dvm_u64 wanted = last < 256 ? last * 2 : last;
  return wanted < share ? wanted : share;
}

/* A seed also shuffles blocks, but only among their neighbours: kernels count on a rough order. */
DVM_SIMT void dvm_simt_enter_block(dvm_simt_block *block, dvm_u64 number) {
  const dvm_simt_grid *grid = block->grid;
  const unsigned neighbours = 8;
  if (grid->seed) {
    const dvm_u64 first = number / neighbours * neighbours;
    const dvm_u64 left = grid->block_count - first;
    const dvm_u64 count = left < neighbours ? left : neighbours;
    const dvm_u64 drawn = dvm_simt_scramble(dvm_simt_scramble(grid->seed) ^ first);
    const dvm_u64 turned = (number - first + (drawn >> 32)) % count;
    number = first + (drawn & 1 ? count - 1 - turned : turned);
    block->random = dvm_simt_scramble(drawn ^ number) | 1;
    block->now->polls_left = 1 + (dvm_i32)dvm_simt_random_below(block, 16);
  }
  /* Slower, so only until it is plain that no thread spins for a later one of its block. */
  const dvm_u64 threads_to_tell = 16384;
  block->runs_singly = number * block->size < threads_to_tell || DVM_SIMT_LOAD(grid->has_spun);
  const dvm_u64 row = number < grid->blocks.x ? 0 : number / grid->blocks.x;
  blockIdx.x = block->index.x = (unsigned)(number - row * grid->blocks.x);
  blockIdx.y = block->index.y = (unsigned)row % grid->blocks.y;
  blockIdx.z = block->index.z = (unsigned)row / grid->blocks.y;
}

#ifdef _WIN32
#define DVM_SIMT_IF_LINKED
#else
#define DVM_SIMT_IF_LINKED __attribute__((weak))
#endif
#if defined(__cpp_exceptions) || !defined(_WIN32)
DVM_SIMT_IF_LINKED dvm_simt_exceptions *dvm_simt_cxa_globals(void) DVM_SYMBOL("__cxa_get_globals");
#else
#define dvm_simt_cxa_globals NULL
#endif

DVM_SIMT void dvm_simt_prepare(dvm_simt_block *block, dvm_simt_exceptions *none) {
  dvm_simt_exceptions *(*volatile find_exceptions)(void) = dvm_simt_cxa_globals;
  dvm_simt_grid *grid = block->grid;
  blockDim.x = grid->threads.x;
  blockDim.y = grid->threads.y;
  blockDim.z = grid->threads.z;
  gridDim.x = grid->blocks.x;
  gridDim.y = grid->blocks.y;
  gridDim.z = grid->blocks.z;
  dvm_simt_now.block = block;
  dvm_simt_now.barrier = dvm_simt_enter_barrier;
  dvm_simt_now.meet = dvm_simt_enter_meeting;
  dvm_simt_now.end = dvm_simt_end_thread;
  dvm_simt_now.pause = dvm_simt_enter_pause;
  dvm_simt_now.grid_arrivals = grid->block_count <= grid->most_workers ? &grid->arrivals : NULL;
  block->now = &dvm_simt_now;
  block->thread_index = &threadIdx;
  block->lanes = grid->lanes;
  block->usual_barrier.place = 0;
  block->exceptions = find_exceptions ? find_exceptions() : none;
  block->running = &block->home;
  block->random = block->size = block->barriers = block->meetings = block->paths.learnt = 0;
  block->seen_progress = 0;
  const size_t kernel = grid->program.kernel ^ (size_t)grid->row;
  if (block->kernel != kernel) {
    block->kernel = kernel;
    block->runs_in_step = 0;
    dvm_simt_forget_flow(block);
  }
  for (unsigned z = 0; z < blockDim.z; z++) {
    for (unsigned y = 0; y < blockDim.y; y++) {
      for (unsigned x = 0; x < blockDim.x; x++) {
        dvm_simt_thread *thread = &block->threads[block->size];
        thread->x = x;
        thread->y = y;
        thread->z = z;
        thread->number = (dvm_u16)block->size++;
      }
    }
  }
  /* To ThreadSanitizer, a fiber that was made later would come after all that its maker had done.
   */
  dvm_simt_open_fibers(block, DVM_SIMT_TSAN ? block->size : 1);
#if DVM_SIMT_TSAN
  for (unsigned number = 0; number < block->size; number++) {
    const dvm_simt_thread *thread = &block->threads[number];
    char name[40];
    snprintf(name, sizeof name, "threadIdx (%u, %u, %u)", thread->x, thread->y, thread->z);
    __tsan_set_fiber_name(thread->fiber->sanitizer, name);
  }
#endif
}

DVM_SIMT void dvm_simt_await(dvm_simt_signal *signal) {
  while (!dvm_simt_receive(signal, 1000000)) {
  }
}

/* For a launch with a seed. Gives whether there was another worker to run. */
DVM_SIMT int dvm_simt_pass_turn(const dvm_simt_block *block) {
  dvm_simt_grid *grid = block->grid;
  const unsigned count = grid->worker_count;
  unsigned own = 0;
  while (grid->workers[own] != block) {
    own++;
  }
  for (unsigned i = (own + 1) % count; i != own; i = (i + 1) % count) {
    if (!grid->workers[i]->is_done) {
      dvm_simt_send(&grid->workers[i]->its_turn);
      return 1;
    }
  }
  return 0;
}

/* ---- Blocks that spin */

/* Starts one on the blocks that `donor` has claimed and not begun, or else on the next. The caller
 * holds the grid's lock. */
DVM_SIMT int dvm_simt_add_worker(dvm_simt_grid *grid, dvm_simt_block *donor) {
  const int has_blocks = donor || DVM_SIMT_LOAD(grid->claimed) < grid->block_count;
  dvm_simt_block *block = has_blocks && grid->worker_count < grid->most_workers
      ? dvm_simt_take_worker(grid->worker_count)
      : NULL;
  if (!block) {
    return 0;
  }
  block->grid = grid;
  if (donor) {
    block->next_block = donor->next_block;
    block->end_block = donor->end_block;
    donor->end_block = donor->next_block;
  } else {
    dvm_simt_claim(block, 1);
  }
  block->is_done = 0;
  block->standing = DVM_SIMT_BUSY;
  if (!dvm_simt_start_task(&block->task, grid->work, block, grid->program.variable_bytes)) {
    dvm_simt_require(grid->worker_count == 0, "a thread");
    dvm_simt_free_worker(block);
    return 0;
  }
  grid->workers[grid->worker_count++] = block;
  grid->workers_left++;
  return 1;
}

/* For a block that has stalled. Starts more if they all have, and gives the best standing. */
DVM_SIMT int dvm_simt_consult_others(dvm_simt_block *block) {
  dvm_simt_grid *grid = block->grid;
  int best = DVM_SIMT_STUCK;
  dvm_simt_lock(&grid->lock);
  for (unsigned i = 0; i < grid->worker_count; i++) {
    const int standing = DVM_SIMT_LOAD(grid->workers[i]->standing);
    best = !grid->workers[i]->is_done && standing < best ? standing : best;
  }
  int has_added = 0;
  if (block->next_block < block->end_block) {
    has_added = dvm_simt_add_worker(grid, block);
  } else {
    for (unsigned more = best > DVM_SIMT_BUSY ? grid->workers_left : 0; more > 0; more--) {
      has_added |= dvm_simt_add_worker(grid, NULL);
    }
  }
  dvm_simt_unlock(&grid->lock);
  return has_added ? +DVM_SIMT_BUSY : best;
}

DVM_SIMT int dvm_simt_decide_warps(dvm_simt_block *block, int spins_are_stuck) {
  int holds_calls = 0;
  for (unsigned warp = 0; warp * block->lanes < block->size; warp++) {
    holds_calls |= block->warps[warp].undecided && dvm_simt_decide(block, warp, spins_are_stuck);
  }
  return holds_calls;
}

/* After a round in which threads have spun. What they wait for may be up to another block. */
DVM_SIMT void dvm_simt_end_round(dvm_simt_block *block, int holds_calls) {
  dvm_simt_grid *grid = block->grid;
  dvm_simt_idleness *idle = &block->idle;
  const int has_progressed =
      block->now->news & DVM_SIMT_HAS_CHANGED || block->live != block->live_at_last_round;
  idle->has_asked |= block->now->news & DVM_SIMT_HAS_ASKED;
  block->now->news = 0;
  block->live_at_last_round = block->live;
  const dvm_u64 progress = has_progressed ? __atomic_add_fetch(&grid->progress, 1, __ATOMIC_RELAXED)
                                          : DVM_SIMT_LOAD(grid->progress);
  if (progress != block->seen_progress) {
    block->seen_progress = progress;
    dvm_simt_end_idleness(block);
  } else {
    const int standing = dvm_simt_judge(idle, grid->patience_seconds);
    DVM_SIMT_STORE(block->standing,
        standing == DVM_SIMT_STUCK && holds_calls ? +DVM_SIMT_HOLDS_CALLS : standing);
    const int best = standing > DVM_SIMT_BUSY ? dvm_simt_consult_others(block) : standing;
    if (best == DVM_SIMT_STUCK) {
      dvm_simt_report_grid(block);
    } else if (best == DVM_SIMT_HOLDS_CALLS) {
      dvm_simt_decide_warps(block, 1);
    } else if (best == DVM_SIMT_OVERDUE && standing == best) {
      dvm_simt_warn(block);
    }
  }
  /* A fence is no sign of a spin, so a loop over one is left to preempt.h in the end. */
  block->now->fences_poll = !grid->signal || idle->microseconds < 500000;
  if (DVM_SIMT_LOAD(grid->has_failed)) {
    DVM_SIMT_STORE(block->is_frozen, 1);
    dvm_simt_begin_report(block);
  }
  if (grid->seed && dvm_simt_pass_turn(block)) {
    dvm_simt_await(&block->its_turn);
  } else if (idle->rounds) {
    dvm_simt_sleep(!idle->is_working && idle->microseconds > 20000);
  }
  idle->is_working = 0;
}

DVM_SIMT void dvm_simt_run_block(dvm_simt_block *block) {
  dvm_simt_end_idleness(block);
  block->now->fences_poll = 1;
  dvm_simt_begin_block(block);
  while (block->live) {
    const int holds_calls = dvm_simt_decide_warps(block, 0);
    if (block->spinning.count || !block->now->thread) {
      dvm_simt_end_round(block, holds_calls);
    } else if (dvm_simt_none_is_ready(block)) {
      dvm_simt_report_block(block);
    }
    dvm_simt_ready_spinners(block);
    if (block->now->thread) {
      dvm_simt_run_ready(block);
    } else {
      dvm_simt_resume_fiber(block, 0);
    }
  }
  DVM_SIMT_ACQUIRE(&block->block_end);
}

DVM_SIMT_APART dvm_simt_task_result DVM_SIMT_CALLED_BY_SYSTEM dvm_simt_work(void *argument) {
  dvm_simt_block *block = (dvm_simt_block *)argument;
  dvm_simt_grid *grid = block->grid;
  dvm_simt_registers registers;
  dvm_simt_exceptions no_exceptions = {NULL, 0};
  if (grid->seed) {
    dvm_simt_await(&block->its_turn);
  } else if (DVM_SIMT_TSAN) {
    /* Waits for the other workers, or it might take their blocks and hide a race with them. */
    dvm_simt_lock(&grid->lock);
    dvm_simt_unlock(&grid->lock);
  }
  dvm_simt_adopt_thread(&block->home, &registers);
  dvm_simt_prepare(block, &no_exceptions);
  void *shared = dvm_simt_open_shared(grid->shared_bytes);
  dvm_simt_accept_signal(block);
  dvm_u64 claim = 1;
  do {
    while (block->next_block < block->end_block) {
      dvm_simt_enter_block(block, block->next_block++);
      dvm_simt_run_block(block);
    }
    __atomic_fetch_add(&grid->progress, 1, __ATOMIC_RELAXED);
    claim = dvm_simt_next_claim(block, claim);
  } while (dvm_simt_claim(block, claim));
  for (unsigned number = 0; block->fibers_are_in_rows && number < block->size; number++) {
    dvm_simt_resume_fiber(block, number);
  }
  block->fibers_are_in_rows = 0;
  dvm_simt_now.block = NULL;
  dvm_simt_close_shared(shared);
  dvm_simt_disown_thread();

  dvm_simt_lock(&grid->lock);
  block->is_done = 1;
  const int is_last = --grid->workers_left == 0;
  dvm_simt_unlock(&grid->lock);
  if (is_last) {
    dvm_simt_send(&grid->finished);
  } else if (grid->seed) {
    dvm_simt_pass_turn(block);
  }
  return 0;
}

/* ---- The launch */

/* Gives whether it could start. */
DVM_SIMT int dvm_simt_run_grid(dvm_simt_grid *grid) {
  const unsigned size = grid->threads.x * grid->threads.y * grid->threads.z;
  const unsigned that_fit = DVM_SIMT_MOST_RESIDENT_THREADS / size;
  grid->most_workers =
      that_fit < DVM_SIMT_MOST_RESIDENT_BLOCKS ? that_fit : (unsigned)DVM_SIMT_MOST_RESIDENT_BLOCKS;
  grid->work = dvm_simt_work;
  grid->signal = dvm_simt_take_signal();
  dvm_simt_find_shared();
  dvm_simt_open_signal(&grid->finished);
  dvm_simt_lock(&grid->lock);
  while (grid->worker_count < grid->cores && dvm_simt_add_worker(grid, NULL)) {
  }
  const int has_started = grid->worker_count > 0;
  dvm_simt_unlock(&grid->lock);
  if (has_started) {
    if (grid->seed) {
      dvm_simt_send(&grid->workers[0]->its_turn);
    }
    for (unsigned pause = 10000; !dvm_simt_receive(&grid->finished, pause);) {
      pause = dvm_simt_look_at_workers(grid);
    }
  }
  for (unsigned i = 0; i < grid->worker_count; i++) {
    dvm_simt_join_task(grid->workers[i]->task);
  }
  for (unsigned i = 0; i < grid->worker_count; i++) {
    dvm_simt_block *block = grid->workers[i];
    dvm_simt_free_worker(i < grid->cores ? dvm_simt_swap_spare(i, block) : block);
  }
  dvm_simt_close_signal(&grid->finished);
  return has_started;
}

#endif
