/* For launch.h: the threads of a block, which take turns on one thread of the system.
 *
 * They run as a plain loop on the first fiber until one has to wait. That one keeps the fiber, and
 * each later thread gets its own. When none is ready, the worker's own stack has the turn. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_SIMT_BLOCK_H
#define DEVMINT_SIMT_BLOCK_H

#include "cycles.h"
#include "meetings.h"
#include "report.h"

/* A loop over a barrier or a vote ends its turn now and then, as one over an atomic does. */
enum { DVM_SIMT_BARRIERS_IN_A_TURN = 1024, DVM_SIMT_MEETINGS_IN_A_TURN = 65536 };

/* ---- Threads that return */

DVM_SIMT void dvm_simt_open_barrier(dvm_simt_block *block) {
  if (block->barriers_differ) {
    dvm_simt_report_block(block);
  }
  dvm_simt_thread **empty = block->ready;
  block->ready = block->at_barrier.at;
  block->first_ready = 0;
  block->end_ready = (unsigned)block->at_barrier.count;
  block->at_barrier.at = empty;
  block->at_barrier.count = 0;
  block->now->votes = block->votes;
  block->votes = 0;
  block->usual_barrier.place = 0;
  block->barriers++;
}

/* A thread that has returned counts as arrived everywhere. */
DVM_SIMT_APART void dvm_simt_release_those_left(dvm_simt_block *block, unsigned warp) {
  const dvm_simt_warp *state = &block->warps[warp];
  DVM_SIMT_EACH_LANE(each, state->waiting) {
    if (state->waiting >> each & 1) {
      dvm_simt_try_meeting(block, warp, dvm_simt_lanes_of(block, warp) + each);
    }
  }
  if (block->live && block->at_barrier.count == block->live) {
    dvm_simt_open_barrier(block);
  }
}

DVM_SIMT void dvm_simt_retire(dvm_simt_block *block, unsigned number) {
  dvm_simt_warp *state = &block->warps[dvm_simt_warp_of(block, number)];
  block->live--;
  state->live &= ~dvm_simt_bit_of(block, number);
  if (state->waiting | block->at_barrier.count) {
    dvm_simt_release_those_left(block, dvm_simt_warp_of(block, number));
  }
}

/* ---- Whose turn it is */

DVM_SIMT __attribute__((always_inline)) dvm_u64 dvm_simt_run_next(
    dvm_simt_block *block, dvm_simt_fiber *own, const dvm_u64 *own_result) {
  dvm_simt_thread *thread = block->ready[block->first_ready++ % DVM_SIMT_MOST_THREADS];
  block->turns++;
  block->now->thread = thread;
  dvm_simt_copy_site(&block->now->site, &thread->site);
  block->thread_index->x = thread->x;
  block->thread_index->y = thread->y;
  block->thread_index->z = thread->z;
  block->running = thread->fiber;
#ifdef DVM_SIMT_OWN_SWITCH
  /* Each stack has a page of its own, and a large block has more than the processor remembers. */
  if (block->end_ready - block->first_ready > 2 && !DVM_SIMT_TSAN) {
    const unsigned soon = (block->first_ready + 2) % DVM_SIMT_MOST_THREADS;
    __builtin_prefetch(block->ready[soon]->own_fiber.context);
  }
#endif
  return thread->fiber == own ? thread->result
                              : dvm_simt_switch(own, thread->fiber, thread->result, own_result);
}

DVM_SIMT_APART dvm_u64 dvm_simt_give_way_slowly(dvm_simt_block *block, const dvm_u64 *own_result) {
  dvm_simt_fiber *own = block->running;
  /* Each thread has exceptions of its own, so none are on record at a switch. */
  const dvm_simt_exceptions exceptions = *block->exceptions;
  block->exceptions->caught = NULL;
  block->exceptions->thrown = 0;
  dvm_u64 result = 0;
  if (dvm_simt_none_is_ready(block)) {
    block->running = &block->home;
    result = dvm_simt_switch(own, &block->home, 0, own_result);
  } else {
    if (block->random) {
      const unsigned count = block->end_ready - block->first_ready;
      const unsigned place = block->first_ready + dvm_simt_random_below(block, count);
      dvm_simt_thread **first = &block->ready[block->first_ready % DVM_SIMT_MOST_THREADS];
      dvm_simt_thread *drawn = block->ready[place % DVM_SIMT_MOST_THREADS];
      block->ready[place % DVM_SIMT_MOST_THREADS] = *first;
      *first = drawn;
    }
    result = dvm_simt_run_next(block, own, own_result);
  }
  block->exceptions->caught = exceptions.caught;
  block->exceptions->thrown = exceptions.thrown;
  return result;
}

/* Runs other threads until the running one is ready again, and gives its result. */
DVM_SIMT __attribute__((always_inline)) dvm_u64 dvm_simt_give_way(
    dvm_simt_block *block, const dvm_u64 *own_result) {
  const dvm_simt_exceptions *exceptions = block->exceptions;
  if (dvm_simt_none_is_ready(block) ||
      (block->random | (DVM_ADDRESS_TYPE)exceptions->caught | exceptions->thrown)) {
    return dvm_simt_give_way_slowly(block, own_result);
  }
  return dvm_simt_run_next(block, block->running, own_result);
}

/* For the worker's own stack: runs threads until none is ready. */
DVM_SIMT void dvm_simt_run_ready(dvm_simt_block *block) {
  if (!dvm_simt_none_is_ready(block)) {
    dvm_simt_give_way_slowly(block, &block->block_end);
  }
}

DVM_SIMT void dvm_simt_ready_spinners(dvm_simt_block *block) {
  for (size_t i = 0; i < block->spinning.count; i++) {
    dvm_simt_make_ready(block, block->spinning.at[i]);
  }
  block->spinning.count = 0;
}

/* ---- Fibers */

/* For a thread that has returned. Comes back once its fiber is wanted again, and stays in the
 * kernel's row till then. Leaving it would cost a return that no processor predicts. */
DVM_SIMT_APART dvm_u64 dvm_simt_end_thread(dvm_simt_block *block) {
  DVM_SIMT_RELEASE(&block->barrier_clocks[block->barriers % 2]);
  DVM_SIMT_RELEASE(&block->block_end);
  dvm_simt_thread *thread = block->now->thread;
  thread->site.place = 0;
  thread->last_active = 0;
  dvm_simt_retire(block, thread->number);
  const dvm_u64 nothing = dvm_simt_give_way(block, &block->block_end);
  DVM_SIMT_ACQUIRE(&block->block_start);
  return nothing;
}

/* Runs the thread whose turn it is, or a row of the plain loop. There is one call of the kernel,
 * since dvm_simt_call_path must find the same one in every thread. */
static DVM_SIMT_UNWATCHED void DVM_SIMT_CALLED_BY_SYSTEM dvm_simt_serve(void *unused) {
  dvm_simt_block *block = dvm_simt_now.block;
  (void)unused;
  dvm_simt_arrive(block->running);
  block->running->top = __builtin_frame_address(0);
  for (;;) {
    while (!block->live) {
      dvm_simt_give_way_slowly(block, &block->block_end);
    }
    DVM_SIMT_ACQUIRE(&block->block_start);
    const dvm_simt_grid *grid = block->grid;
    const volatile int is_one = block->now->thread || block->runs_singly;
    const dvm_simt_thread *volatile first =
        block->now->thread ? block->now->thread : &block->threads[block->row_start];
    const unsigned count = is_one ? 1 : grid->threads.x;
    block->thread_index->x = first->x;
    block->thread_index->y = first->y;
    block->thread_index->z = first->z;
    block->now->site.place = 0;
    block->now->running = is_one ? DVM_SIMT_IN_KERNEL : DVM_SIMT_IN_MERGED_LOOP;
    if (grid->row(grid->kernel, first->x, first->x + count)) {
      block->row_start += count;
      block->live = block->row_start < block->size ? block->live : 0;
    }
  }
}

DVM_SIMT void dvm_simt_open_fibers(dvm_simt_block *block, unsigned count) {
  for (; block->fiber_count < count; block->fiber_count++) {
    dvm_simt_thread *thread = &block->threads[block->fiber_count];
    thread->fiber = &thread->own_fiber;
    dvm_simt_open_fiber(thread->fiber, dvm_simt_serve, block->fiber_count);
  }
}

/* Gives each thread from `first` on a turn of its own. */
DVM_SIMT void dvm_simt_ready_from(dvm_simt_block *block, unsigned first) {
  dvm_simt_open_fibers(block, block->size);
  block->has_waited = block->fibers_are_in_rows = 1;
  block->first_ready = first;
  block->end_ready = block->size;
  for (unsigned number = first; number < block->size; number++) {
    block->ready[number] = &block->threads[number];
  }
}

/* For the worker's own stack. The first fiber then runs the plain loop, if there are threads. */
DVM_SIMT void dvm_simt_resume_fiber(dvm_simt_block *block, unsigned number) {
  block->now->thread = NULL;
  block->running = &block->threads[number].own_fiber;
  dvm_simt_switch(&block->home, block->running, 0, &block->block_end);
}

/* Runs the block's threads until none is ready. */
DVM_SIMT void dvm_simt_begin_block(dvm_simt_block *block) {
  for (unsigned first = 0, warp = 0; first < block->size; first += block->lanes, warp++) {
    const unsigned left = block->size - first;
    dvm_simt_warp *state = &block->warps[warp];
    state->live = dvm_simt_low_bits(left < block->lanes ? left : block->lanes);
    state->rounds_held = state->guess_count = 0;
    state->barriers = block->barriers - 1;
  }
  block->live = block->size;
  dvm_simt_thread *borrower = &block->threads[block->row_start % DVM_SIMT_MOST_THREADS];
  borrower->fiber = &borrower->own_fiber;
  block->row_start = block->live_at_last_round = 0;
  block->last_poller = DVM_SIMT_MOST_THREADS;
  block->has_waited = block->has_polled = 0;
  block->now->has_fenced = 0;
  /* This orders each block after the last, whose shared memory it takes over. */
  DVM_SIMT_RELEASE(&block->block_start);
  if (DVM_SIMT_TSAN || block->random) {
    dvm_simt_ready_from(block, 0);
    dvm_simt_run_ready(block);
  } else {
    dvm_simt_resume_fiber(block, 0);
  }
}

/* ---- The ways in, which thread.h calls */

/* In the plain loop. An inlined kernel may not have stored its threadIdx unless it made a call. */
DVM_SIMT unsigned dvm_simt_running_number(const dvm_simt_block *block) {
  return block->row_start + (block->runs_singly ? 0 : block->thread_index->x);
}

/* Ends the plain loop, whose earlier threads have returned. */
DVM_SIMT_APART dvm_simt_thread *dvm_simt_leave_loop(dvm_simt_block *block) {
  const unsigned number = block->row_start = dvm_simt_running_number(block);
  dvm_simt_ready_from(block, number + 1);
  dvm_simt_thread *thread = block->now->thread = &block->threads[number];
  thread->fiber = block->running;
  block->live -= number;
  for (unsigned warp = 0; warp * block->lanes < number; warp++) {
    block->warps[warp].live &= ~dvm_simt_low_bits(number - warp * block->lanes);
  }
  return thread;
}

DVM_SIMT dvm_simt_thread *dvm_simt_wait_for(dvm_simt_block *block, int what) {
  dvm_simt_thread *thread = block->now->thread ? block->now->thread : dvm_simt_leave_loop(block);
  thread->waits_for = (dvm_u8)what;
  dvm_simt_copy_site(&thread->site, &block->now->site);
  return thread;
}

/* Lets the others go on, once the thread's state has been found. */
DVM_SIMT_APART void dvm_simt_step_back(dvm_simt_block *block) {
  dvm_simt_thread *thread = dvm_simt_wait_for(block, DVM_SIMT_SPINS);
  dvm_simt_note_state(&block->idle, thread);
  block->spinning.at[block->spinning.count++] = thread;
  dvm_simt_give_way(block, &thread->result);
}

DVM_SIMT_APART void dvm_simt_end_polls(dvm_simt_block *block) {
  /* Turns grow while nothing changes, so that a thread which is at work loses little. */
  const unsigned doublings = block->idle.rounds < 8 ? block->idle.rounds : 8;
  const unsigned polls = 16U << doublings;
  block->now->polls_left =
      (dvm_i32)(block->random && !doublings ? 1 + dvm_simt_random_below(block, polls) : polls);
  block->has_polled = 1;
  /* Polls that many threads made in passing are no reason to leave the loop. */
  const unsigned earlier = block->last_poller;
  block->last_poller = block->now->thread ? earlier : dvm_simt_running_number(block);
  if (earlier == block->last_poller) {
    dvm_simt_step_back(block);
  }
}

DVM_SIMT_APART void dvm_simt_enter_pause(dvm_simt_block *block) {
  const dvm_u8 was_running = block->now->running;
  block->now->running = DVM_SIMT_IN_SCHEDULER;
  dvm_simt_find_own_state(block);
  dvm_simt_end_polls(block);
  block->now->running = block->now->thread ? +DVM_SIMT_IN_KERNEL : was_running;
}

DVM_SIMT_APART dvm_u64 dvm_simt_enter_any_barrier(dvm_simt_block *block, int name, int vote) {
  if (block->at_barrier.count == 0 && (block->barriers + 1) % DVM_SIMT_BARRIERS_IN_A_TURN == 0 &&
      block->spinning.count == 0) {
    dvm_simt_find_own_state(block);
    dvm_simt_step_back(block);
  }
  dvm_simt_thread *thread = dvm_simt_wait_for(block, DVM_SIMT_AT_BARRIER);
  thread->name = name;
  if (name == DVM_SIMT_FOR_GRID && !block->now->grid_arrivals) {
    dvm_simt_report_large_grid(block, thread);
  }
  block->votes += vote;
  block->at_barrier.at[block->at_barrier.count++] = thread;
  const dvm_simt_thread *first = block->at_barrier.at[0];
  if (name != first->name || (name < 0 && !dvm_simt_is_same_site(&first->site, &thread->site))) {
    block->barriers_differ = 1;
  } else if (name == DVM_SIMT_UNNAMED && !DVM_SIMT_TSAN) {
    dvm_simt_copy_site(&block->usual_barrier, &thread->site);
  }
  /* Two, or a thread that is slow to leave would learn of those that have reached the next. */
  const dvm_u64 *clock = &block->barrier_clocks[block->barriers % 2];
  DVM_SIMT_RELEASE(clock);
  if (block->at_barrier.count == block->live) {
    dvm_simt_open_barrier(block);
  }
  const dvm_u64 nothing = dvm_simt_give_way_slowly(block, &thread->result);
  DVM_SIMT_ACQUIRE(clock);
  return nothing;
}

/* The short way, for a thread that follows another into a barrier and is not the last. */
DVM_SIMT_APART dvm_u64 dvm_simt_enter_barrier(dvm_simt_block *block, int name, int vote) {
  const dvm_simt_state *now = block->now;
  if (now->site.place != block->usual_barrier.place ||
      now->site.file != block->usual_barrier.file || name != DVM_SIMT_UNNAMED ||
      dvm_simt_none_is_ready(block)) {
    return dvm_simt_enter_any_barrier(block, name, vote);
  }
  dvm_simt_thread *own = now->thread;
  own->waits_for = DVM_SIMT_AT_BARRIER;
  own->name = DVM_SIMT_UNNAMED;
  dvm_simt_copy_site(&own->site, &now->site);
  block->votes += vote;
  block->at_barrier.at[block->at_barrier.count++] = own;
  return dvm_simt_give_way(block, &own->result);
}

DVM_SIMT_APART dvm_u64 dvm_simt_enter_meeting(dvm_simt_block *block, int purpose, dvm_u64 mask,
    dvm_u64 value, dvm_u32 source, dvm_u32 lanes) {
  const dvm_u64 flags = block->now->site.place;
  /* The shuffle that follows finds its lanes itself, since it knows which of them it reads. */
  if (purpose == DVM_SIMT_ACTIVE_LANES &&
      (flags & DVM_SIMT_READS_IN_STEP) == DVM_SIMT_READS_IN_STEP) {
    return DVM_FULL_MASK;
  }
  if (++block->meetings % DVM_SIMT_MEETINGS_IN_A_TURN == 0) {
    dvm_simt_find_own_state(block);
    dvm_simt_step_back(block);
  }
  dvm_simt_thread *thread = dvm_simt_wait_for(block, purpose);
  const unsigned warp = dvm_simt_warp_of(block, thread->number);
  const dvm_u64 own = dvm_simt_bit_of(block, thread->number);
  const int has_no_mask = dvm_simt_has_no_mask(thread);
  thread->mask = mask & dvm_simt_low_bits(lanes);
  thread->value = value;
  thread->name = (int)source;
  /* One line may be reached from two sides of a branch, by lanes that are not together. */
  thread->path =
      has_no_mask && !(flags & DVM_SIMT_MAY_BE_COPIED) ? dvm_simt_call_path(&block->paths) : 0;
  /* A mask of 32 bits cannot name the lanes from 32 on, so those that pass one belong to it. */
  thread->is_exact = lanes == 32 || mask >> 32 || (mask == thread->last_active && (mask & own));
  if (lanes != block->lanes) {
    dvm_simt_report_call(block, thread, "the kernel has another DEVMINT_HOST_WARP than its launch");
  }
  if (!(mask & own) && (thread->is_exact || own >> 32 == 0)) {
    dvm_simt_report_call(block, thread, "a mask leaves out the lane that passes it");
  }
  block->runs_in_step |= dvm_simt_is_in_step(&thread->site);
  if (has_no_mask && dvm_simt_is_late(block, thread)) {
    dvm_simt_report_order(block, thread);
  }
  block->warps[warp].waiting |= own;
  block->warps[warp].undecided |= has_no_mask || !thread->is_exact ? own : 0;
  DVM_SIMT_RELEASE(thread);
  dvm_simt_try_meeting(block, warp, thread);
  const dvm_u64 result = dvm_simt_give_way(block, &thread->result);
  DVM_SIMT_ACQUIRE(&thread->result);
  return result;
}

#endif
